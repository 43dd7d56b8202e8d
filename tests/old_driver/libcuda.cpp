// All that the CUDA runtime asks of a driver before it finds it too old.
#include <cstdlib>
#include <string>

extern "C" int cuDriverGetVersion(int* version) {
  const char* wanted = std::getenv("DRIVER_VERSION");
  *version = wanted ? std::stoi(wanted) : 0;
  return 0;
}
