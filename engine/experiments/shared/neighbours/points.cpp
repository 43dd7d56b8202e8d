#include "engine/experiments/shared/neighbours/points.hpp"

#include <numbers>

#include "engine/base/numbers.hpp"
#include "engine/matrix/files/table_rows.hpp"

namespace warpscope::experiments::neighbours {

namespace {

// Returns the count of points, if the first line gives one, and how many lines to skip. In the XYZ
// format a comment line follows the count, and each row begins with an element's symbol.
std::pair<std::optional<double>, int> heading_of(std::string_view start) {
  const auto take_line = [&] {
    const auto line = start.substr(0, start.find('\n'));
    start.remove_prefix(std::min(line.size() + 1, start.size()));
    return trimmed(line);
  };
  const auto first = take_line();
  if (first.empty() || first.find_first_not_of("0123456789") != std::string_view::npos)
    return {std::nullopt, 0};
  take_line();
  const auto third = take_line();
  return {parse_number(first),
          !third.empty() && std::isalpha(static_cast<unsigned char>(third[0])) ? 2 : 1};
}

}  // namespace

Points graphene() {
  constexpr double bond = 1.42;
  constexpr double half_width = std::numbers::sqrt3 / 2;
  constexpr std::array<std::array<double, 2>, 4> cell{
      {{0, 0}, {half_width, 0.5}, {half_width, 1.5}, {0, 2}}};
  Points points;
  for (int row = 0; row < 54; ++row) {
    for (int column = 0; column < 104; ++column) {
      for (const auto& [x, y] : cell)
        points.push_back({bond * (2 * half_width * column + x), bond * (3 * row + y), 0});
    }
  }
  return points;
}

Points read_points(std::istream& input, const std::string& file_name,
                   const std::function<void(double)>& progress) {
  auto text = as_utf8(ByteReader::of(input, file_name, progress));
  const auto start = text.peek(1 << 16);
  if (trimmed(start).empty() && start.size() < 1 << 16) text.refuse(say("{file} is empty."));
  if (start.find('\0') != std::string_view::npos)
    text.refuse(say("{file} is not text. Points are read from a table of two or three columns."));
  const auto [count, heading_lines] = heading_of(start);
  LineReader lines(std::move(text));
  for (int line = 0; line < heading_lines; ++line) lines.next();
  matrix::TableRows rows(std::move(lines));
  Points points;
  while (const auto* row = rows.next()) {
    if (row->size() != 2 && row->size() != 3)
      rows.refuse(say(
          "{file}, line {line}: a point has two or three coordinates, and this row has {count}.",
          {{"count", row->size()}}));
    if (points.size() == most_points)
      rows.refuse(say("{file}, line {line}: there are more points than the limit of {limit}.",
                      {{"limit", most_points}}));
    points.push_back({row->at(0), row->at(1), row->size() == 3 ? row->at(2) : 0});
  }
  if (count && *count != static_cast<double>(points.size()))
    rows.refuse(say("{file} begins with a count of {count} points, and holds {found}.",
                    {{"count", *count}, {"found", points.size()}}));
  return points;
}

}  // namespace warpscope::experiments::neighbours
