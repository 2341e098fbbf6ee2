// Shortens a round trip by reversing random stretches of it. Arguments: the seed and the tries.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <vector>

int main(int, char** arguments) {
  std::mt19937 random(std::stoi(arguments[1]));
  const int tries = std::stoi(arguments[2]);
  int count;
  std::cin >> count;
  std::vector<double> x(count), y(count);
  for (int point = 0; point < count; point++) std::cin >> x[point] >> y[point];

  std::vector<int> trip(count);
  std::iota(trip.begin(), trip.end(), 0);
  auto leg = [&](int from, int to) {
    return std::hypot(x[trip[from]] - x[trip[to % count]], y[trip[from]] - y[trip[to % count]]);
  };
  for (int attempt = 0; attempt < tries; attempt++) {
    const int a = random() % count, b = random() % count;
    if (a < b && leg(a, b) + leg(a + 1, b + 1) < leg(a, a + 1) + leg(b, b + 1)) {
      std::reverse(trip.begin() + a + 1, trip.begin() + b + 1);
    }
  }
  for (int point : trip) std::cout << point << '\n';
  std::cerr << "nodes = " << tries << '\n';
}
