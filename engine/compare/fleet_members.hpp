#pragma once

#include "engine/compare/fleet.hpp"

// Which machines the files of a fleet hold, and what they are called.
namespace warpscope::compare {

// A machine of the fleet, with what is wrong with it or was not checked.
struct Member {
  std::string name;
  const Node* node = nullptr;
  std::vector<Note> findings;
};

// The id of a finding that comes from comparing the machines.
constexpr const char* id_of_comparing = "fleet";

bool is_import(const Run& run);
// A file of pasted outputs may hold several.
std::vector<Node> machines_in(const std::vector<Node>& files);
std::vector<std::string> names_of_nodes(const std::vector<Node>& nodes);
bool has_mixed_gpus(const Run& run);
std::string model_of(const Run& run);
std::string models_in(const std::vector<Node>& nodes);

}  // namespace warpscope::compare
