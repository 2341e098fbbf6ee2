/* Simulated annealing for the domain qubo, which sends each better answer as it comes.
 *
 * Usage: anneal SEED [TARGET] < instance.coo
 *
 * The program restarts until it reaches TARGET, or until Gauntlet stops it. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SWEEPS = 20, MAX_SWEEPS = 1 << 20 };

typedef struct {
  int other;
  double weight;
} Coupler;

typedef struct {
  double linear;
  Coupler *couplers;
  int degree;
  int value;
  double field; /* The change in energy for each unit that the value grows. */
} Variable;

static Variable *variables;
static int size;
static int low = 0;     /* A variable is low or 1: 0 for a bit, and -1 for a spin. */
static double sign = 1; /* The energy is the objective times this, so lower is better. */
static double offset, energy;
static uint64_t state;

/* Marsaglia's xorshift generator, scaled to the range from 0 to 1. */
static double uniform(void) {
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return (double)(state >> 11) / 0x1p53;
}

static void *allocated(void *memory) {
  if (memory == NULL) {
    fputs("out of memory\n", stderr);
    exit(1);
  }
  return memory;
}

static void add_coupler(Variable *from, int to, double weight) {
  if ((from->degree & (from->degree - 1)) == 0) {
    from->couplers = allocated(realloc(from->couplers, (2 * from->degree + 1) * sizeof(Coupler)));
  }
  from->couplers[from->degree++] = (Coupler){to, weight};
}

static void read_instance(void) {
  char line[2048];
  while (fgets(line, sizeof line, stdin)) {
    if (line[0] != '#') {
      char *rest;
      int row = strtol(line, &rest, 10), column = strtol(rest, &rest, 10);
      double weight = sign * strtod(rest, NULL);
      if (row == column) {
        variables[row].linear += weight;
      } else {
        add_coupler(&variables[row], column, weight);
        add_coupler(&variables[column], row, weight);
      }
    } else if (strstr(line, "vartype=SPIN")) {
      low = -1;
    } else if (strstr(line, "sense=max")) {
      sign = -1;
    } else if (sscanf(line, "# variables=%d", &size) == 1) {
      variables = allocated(calloc(size, sizeof(Variable)));
    } else {
      sscanf(line, "# offset=%lf", &offset);
    }
  }
}

static void change(Variable *variable, int step) {
  energy += step * variable->field;
  variable->value += step;
  for (int index = 0; index < variable->degree; index++) {
    variables[variable->couplers[index].other].field += step * variable->couplers[index].weight;
  }
}

/* The root mean square of the fields in a random state, which is the scale of the temperature. */
static double typical_field(void) {
  double squares = 0;
  for (Variable *variable = variables; variable < variables + size; variable++) {
    squares += variable->linear * variable->linear;
    for (int index = 0; index < variable->degree; index++) {
      squares += variable->couplers[index].weight * variable->couplers[index].weight;
    }
  }
  return (1 - low) * sqrt(squares / size);
}

static void sweep(double temperature) {
  for (Variable *variable = variables; variable < variables + size; variable++) {
    int step = low + 1 - 2 * variable->value;
    double rise = step * variable->field;
    if (rise <= 0 || (rise < 20 * temperature && uniform() < exp(-rise / temperature))) {
      change(variable, step);
    }
  }
}

/* The line #answer ends an answer, and the flush sends it at once. */
static void send_answer(long long nodes) {
  for (int index = 0; index < size; index++) {
    putchar(variables[index].value == 1 ? '1' : '0');
  }
  printf("\n#answer %lld\n", nodes);
  fflush(stdout);
}

int main(int count, char **arguments) {
  state = 0x9E3779B97F4A7C15u * (uint64_t)(count > 1 ? 2 * atoll(arguments[1]) + 1 : 1);
  read_instance();
  double target = count > 2 ? sign * atof(arguments[2]) : -INFINITY;
  energy = sign * offset;
  for (int index = 0; index < size; index++) {
    variables[index].field = variables[index].linear;
  }
  for (int index = 0; index < size; index++) {
    change(&variables[index], uniform() < 0.5 ? low : 1);
  }

  double hottest = typical_field() / 2, best = INFINITY;
  long long nodes = 0;
  for (int sweeps = FIRST_SWEEPS; best > target; sweeps += sweeps < MAX_SWEEPS ? sweeps / 8 : 0) {
    for (int done = 1; done <= sweeps; done++) {
      sweep(hottest * (sweeps - done) / sweeps);
    }
    nodes += (long long)sweeps * size;
    if (energy < best) {
      best = energy;
      send_answer(nodes);
    }
  }
  return 0;
}
