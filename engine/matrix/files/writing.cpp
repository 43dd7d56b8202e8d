#include "engine/matrix/files/writing.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <atomic>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"

namespace warpscope::matrix {
namespace {

bool is_npy_name(const std::string& file_name) { return lower_case(file_name).ends_with(".npy"); }

// Calls encode(row, entries, bytes) for each row, and writes the bytes in large pieces.
void write_rows(const EntrySource& source, const ByteSink& sink, const Job& job,
                const auto& encode) {
  std::vector<Entry> entries;
  std::string bytes;
  for (int row = 0; row < source.rows; ++row) {
    entries.clear();
    source.row(row, entries);
    encode(row, entries, bytes);
    if (bytes.size() < 4 << 20 && row + 1 < source.rows) continue;
    job.progress(1.0 * row / source.rows);
    sink(bytes);
    bytes.clear();
  }
}

template <class Number>
void write_npy(const EntrySource& source, const ByteSink& sink, const Job& job) {
  constexpr std::string_view start("\x93NUMPY\1\0\x76\0", 10);  // a header of 128 bytes in all
  const auto header =
      fmt::format("{{'descr': '<f{}', 'fortran_order': False, 'shape': ({}, {}), }}",
                  sizeof(Number), source.rows, source.columns);
  sink(fmt::format("{}{:<117}\n", start, header));
  std::vector<Number> line;
  write_rows(
      source, sink, job, [&](int /*row*/, const std::vector<Entry>& entries, std::string& bytes) {
        line.assign(source.columns, 0);
        for (const auto entry : entries) line[entry.column] = static_cast<Number>(entry.value);
        bytes.append(reinterpret_cast<const char*>(line.data()), line.size() * sizeof(Number));
      });
}

void write_matrix_market(const EntrySource& source, const ByteSink& sink, const Job& job) {
  std::atomic<std::size_t> count = 0;
  parallel_for(source.rows, job.stop, [&](int row) {
    std::vector<Entry> entries;
    source.row(row, entries);
    count += entries.size();
  });
  sink(fmt::format("%%MatrixMarket matrix coordinate real general\n{} {} {}\n", source.rows,
                   source.columns, count.load()));
  write_rows(source, sink, job, [](int row, std::vector<Entry>& entries, std::string& bytes) {
    std::ranges::sort(entries, {}, [](Entry entry) { return entry.column; });
    for (const auto entry : entries) {
      const double value = entry.value;
      fmt::format_to(std::back_inserter(bytes), FMT_COMPILE("{} {} {}\n"), row + 1,
                     entry.column + 1, value);
    }
  });
}

}  // namespace

void require_writable(const std::string& file_name, const Shape& shape, bool as_double) {
  constexpr double largest = 16 * gib;
  const double bytes = (as_double ? 8.0 : 4.0) * shape.rows * shape.columns;
  if (!is_npy_name(file_name) || bytes <= largest) return;
  throw BadInput(
      say("{file} would take {size} with all its zeros, and the limit is {limit}. Save it as .mtx, "
          "which leaves them out.",
          {{"file", file_name}, {"size", bytes, "B"}, {"limit", largest, "B"}}));
}

void write_matrix(const EntrySource& source, const std::string& file_name, bool as_double,
                  const ByteSink& sink, const Job& job) {
  if (!is_npy_name(file_name)) return write_matrix_market(source, sink, job);
  (as_double ? write_npy<double> : write_npy<float>)(source, sink, job);
}

}  // namespace warpscope::matrix
