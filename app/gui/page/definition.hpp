#pragma once

#include <QString>
#include <optional>

namespace warpscope::gui {

// Lines count from 0, and the last is included.
struct LineRange {
  int first = 0;
  int last = 0;
  bool operator==(const LineRange&) const = default;
};

// Where C++ or CUDA source first defines a function, with the comment directly above it.
std::optional<LineRange> find_definition(const QString& source, const QString& function);

}  // namespace warpscope::gui
