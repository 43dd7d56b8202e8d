// The layout is that of "Database File Format" in SQLite's documentation.
#include "engine/io/sqlite_salvage.hpp"

#include <array>
#include <bit>
#include <filesystem>
#include <set>
#include <stdexcept>

#include "engine/io/input_file.hpp"

namespace warpscope::sqlite {
namespace {

// Whatever runs past the end of its bytes throws std::out_of_range.
std::string_view take_bytes(std::string_view& bytes, std::uint64_t count) {
  const auto taken = bytes.substr(0, count);
  bytes = bytes.substr(count);
  return taken;
}

std::uint64_t take_number(std::string_view& bytes, std::size_t size) {
  std::uint64_t number = 0;
  for (const unsigned char byte : take_bytes(bytes, size)) number = number << 8 | byte;
  return number;
}

std::uint64_t take_varint(std::string_view& bytes) {
  std::uint64_t number = 0;
  for (int count = 0; count < 8; ++count) {
    const auto byte = take_number(bytes, 1);
    number = number << 7 | (byte & 127);
    if (byte < 128) return number;
  }
  return number << 8 | take_number(bytes, 1);
}

std::vector<std::string> columns_of(std::string_view record) {
  constexpr std::array<std::size_t, 12> number_sizes{0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0};
  constexpr std::uint64_t type_of_one = 9;
  constexpr std::size_t most_columns = 2000;
  auto start = record;
  auto types = take_bytes(record, take_varint(start));
  take_varint(types);
  std::vector<std::string> columns;
  while (!types.empty() && columns.size() < most_columns) {
    const auto type = take_varint(types);
    const auto bytes = take_bytes(record, type < 12 ? number_sizes.at(type) : (type - 12) / 2);
    columns.emplace_back(type == type_of_one ? "\1" : bytes);
  }
  return columns;
}

class PageFile {
 public:
  explicit PageFile(const std::string& path) : file_(open_for_reading(path, path)) {
    const auto header = page(1);
    auto field = std::string_view(header).substr(16);
    const auto stated = take_number(field, 2);
    if (header.starts_with("SQLite format 3") && std::has_single_bit(stated) && stated >= 512)
      size_ = stated;
    count_ = (std::filesystem::file_size(path) + size_ - 1) / size_;
  }

  std::uint64_t count() const { return count_; }

  // Counting from 1. What is missing reads as zeros.
  std::string page(std::uint64_t number) {
    std::string bytes(size_, '\0');
    file_.clear();
    file_.seekg(static_cast<std::streamoff>((number - 1) * size_));
    file_.read(bytes.data(), std::ssize(bytes));
    return bytes;
  }

  // The start of a long record is in its cell, and the rest is in a chain of other pages.
  SalvagedRow row_in(std::string_view cell) {
    const auto length = take_varint(cell);
    const auto id = static_cast<std::int64_t>(take_varint(cell));
    const auto most = size_ - 35;
    if (length <= most) return {id, columns_of(take_bytes(cell, length))};
    const auto least = (size_ - 12) * 32 / 255 - 23;
    const auto even = least + (length - least) % (size_ - 4);
    std::string record(take_bytes(cell, even <= most ? even : least));
    std::set<std::uint64_t> seen;
    for (auto next = take_number(cell, 4); record.size() < length;) {
      if (next < 2 || next > count_ || !seen.insert(next).second)
        throw std::out_of_range("the chain is broken");
      const auto bytes = page(next);
      std::string_view rest = bytes;
      next = take_number(rest, 4);
      record += rest.substr(0, length - record.size());
    }
    return {id, columns_of(record)};
  }

 private:
  std::ifstream file_;
  std::uint64_t size_ = 4096;  // SQLite's default, in case the header is lost
  std::uint64_t count_ = 0;
};

}  // namespace

void salvage_rows(const std::string& path, const std::function<void(const SalvagedRow&)>& visit) {
  constexpr char leaf_of_table = 13;
  PageFile file(path);
  for (std::uint64_t number = 2; number <= file.count(); ++number) {
    const auto bytes = file.page(number);
    const std::string_view page = bytes;
    if (page.front() != leaf_of_table) continue;
    auto count = page.substr(3);
    for (auto offsets = page.substr(8, 2 * take_number(count, 2)); !offsets.empty();) {
      try {
        visit(file.row_in(page.substr(take_number(offsets, 2))));
      } catch (const std::out_of_range&) {
        continue;
      }
    }
  }
}

}  // namespace warpscope::sqlite
