#pragma once

#include "engine/model/record.hpp"

namespace warpscope {

// Checks that the records of one run, taken together, stay within the limits of a result file.
class RunBudget {
 public:
  // Throws Failure.
  void admit(const Record& record, std::size_t bytes);

 private:
  void hold(std::size_t& part, std::size_t bytes, bool replaces);

  std::map<std::string, std::map<std::string, std::size_t>> charts_;
  std::map<std::string, std::size_t> others_;
  std::size_t total_ = 0;
};

}  // namespace warpscope
