#pragma once

#include "engine/core/experiment.hpp"
#include "engine/core/hardware.hpp"
#include "engine/core/record.hpp"

// What the window and the engine say to each other.
namespace warpscope {

struct Catalogue {
  std::vector<Description> experiments;
};

struct Report {
  int request = 0;
  Record record;
};

struct StopRequest {};

using Message = std::variant<Request, StopRequest, Catalogue, Survey, Report>;

}  // namespace warpscope
