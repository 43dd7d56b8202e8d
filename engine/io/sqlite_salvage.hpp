#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace warpscope::sqlite {

struct SalvagedRow {
  std::int64_t id = 0;
  std::vector<std::string> columns;  // as they are stored: a number is big-endian, and NULL empty
};

// Visits the rows of all tables that can still be found in a damaged file. SQLite reaches a row
// only through the header, the schema and the table's root, so this reads each page by itself.
// Nothing vouches for a row's content: the caller must check it.
void salvage_rows(const std::string& path, const std::function<void(const SalvagedRow&)>& visit);

}  // namespace warpscope::sqlite
