// Puts each depot on the home that is farthest from the depots so far.
#include <cmath>
#include <cstdio>
#include <vector>

struct Point {
  int x, y;
};

double distance(Point home, const std::vector<Point>& depots) {
  double least = 1e9;
  for (Point depot : depots) least = std::fmin(least, std::hypot(home.x - depot.x, home.y - depot.y));
  return least;
}

int main() {
  int n, k;
  if (std::scanf("%d %d", &n, &k) != 2) return 1;
  std::vector<Point> homes(n), depots;
  for (Point& home : homes) {
    if (std::scanf("%d %d", &home.x, &home.y) != 2) return 1;
  }
  for (int placed = 0; placed < k; placed++) {
    Point best = homes[0];
    for (Point home : homes) {
      if (distance(home, depots) > distance(best, depots)) best = home;
    }
    depots.push_back(best);
  }
  for (Point depot : depots) std::printf("%d %d\n", depot.x, depot.y);
}
