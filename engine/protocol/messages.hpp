#pragma once

#include "engine/model/description.hpp"
#include "engine/model/record.hpp"
#include "engine/model/request.hpp"
#include "engine/system/hardware.hpp"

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

// One chunk of a parameter's file, sent to another machine or back from it.
struct FilePiece {
  static constexpr int most_bytes = 1 << 20;

  int request = 0;
  std::string parameter;
  std::string name;  // without its folder
  std::vector<std::uint8_t> bytes;
  bool is_first = false;
  bool is_last = false;
};

using Message = std::variant<Request, StopRequest, Catalogue, Survey, Report, FilePiece>;

}  // namespace warpscope
