#include <algorithm>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"
#include "engine/imports/nvbandwidth.hpp"
#include "engine/io/shallow_json.hpp"

namespace warpscope::imports {
namespace {

using nlohmann::json;

// Its text is the cause alone.
class OddJson : public Failure {
 public:
  using Failure::Failure;
};

// As in "NVIDIA H100 (00000000:1b:00): (a host's name)".
std::string model_in(const std::string& text) { return text.substr(0, text.find(" (0")); }

std::optional<double> cell_in(const json& cell) {
  if (cell == "N/A") return std::nullopt;
  const auto number = cell.is_string() ? parse_number(cell.get<std::string>()) : cell.get<double>();
  if (!(number >= 0 && number < 1e30)) throw OddJson(say("a cell is not a valid number"));
  return number;
}

// Several matrices of one test follow each other in one list of rows.
std::vector<NumberGrid> grids_in(const json& rows, bool is_square) {
  const auto columns = rows.at(0).size();
  if (columns < 1 || columns > most_gpus) throw OddJson(say("a matrix has no GPUs, or too many"));
  const auto height = is_square ? columns : 1;
  std::vector<NumberGrid> grids;
  for (const auto& row : rows) {
    if (!row.is_array() || row.size() != columns)
      throw OddJson(say("the rows of a matrix differ in length"));
    if (grids.empty() || grids.back().size() == height) grids.emplace_back();
    std::ranges::transform(row, std::back_inserter(grids.back().emplace_back()), cell_in);
  }
  if (grids.back().size() != height) throw OddJson(say("a matrix lacks rows"));
  return grids;
}

NvbandwidthOutput output_in(const json& root) {
  NvbandwidthOutput output{root.value("version", "")};
  for (const auto& gpu : root.value("GPU Device list", json::array())) {
    const auto entry = gpu.get<std::string>();
    output.gpus.push_back(model_in(std::string(trimmed(entry.substr(entry.find(':') + 1)))));
  }
  if (root.contains("error")) output.errors.push_back(root["error"]);
  for (const auto& test : root.value("testcases", json::array())) {
    const std::string name = test.at("name");
    if (test.contains("error") || test.value("status", "") == "Error")
      output.errors.push_back(name + ": " + test.value("error", ""));
    if (test.contains("bandwidth_matrix"))
      output.tests.push_back({name, grids_in(test["bandwidth_matrix"], is_square_test(name))});
  }
  return output;
}

bool reports_an_error(const auto& line) {
  return line.has("Invalid value when checking the pattern") || line.has("CUDA_ERROR_") ||
         line.has("ERROR: ") || line.has("Error: ");
}

// Warnings may come before and after the JSON, so parse only from its opening brace to its end.
std::vector<Run> read_json_at(std::size_t brace, std::string_view text,
                              const std::string& file_name) {
  try {
    json document;
    ShallowJson builder(document);
    if (!json::sax_parse(text.substr(brace), &builder, json::input_format_t::json, false))
      throw OddJson(say("lists are nested too deeply"));
    return runs_of(output_in(document.at("nvbandwidth")));
  } catch (const json::parse_error& error) {
    const auto place = std::min(brace + error.byte, text.size());
    refuse(file_name, {static_cast<int>(1 + std::ranges::count(text.substr(0, place - 1), '\n'))},
           say("{file}, line {line}: nvbandwidth's JSON is cut off or damaged."));
  } catch (const json::exception&) {
    throw BadInput(say("{file}: nvbandwidth's JSON is not laid out as in its versions 0.4 to 0.8.",
                       {{"file", file_name}}));
  } catch (const OddJson& error) {
    throw BadInput(say("{file}: in nvbandwidth's JSON, {cause}.",
                       {{"file", file_name}, {"cause", error.text()}}));
  }
}

std::string test_begun_by(const Line& line) {
  const auto test = line.match("Running {}.");
  return !test.empty() && test[0].find('_') != std::string::npos ? test[0] : "";
}

std::string nvbandwidth_key(const Line& line) {
  const auto gpu = line.match("Device {}: {}");
  return !gpu.empty() && parse_number(gpu[0]) && !reports_an_error(line) ? gpu[0]
                                                                         : test_begun_by(line);
}

// Returns whether the matrix is whole.
bool add_grid(NvbandwidthOutput& output, const std::string& test, std::span<const Line> piece,
              std::size_t heading, const std::string& file_name) {
  if (test.empty())
    refuse(file_name, piece[heading],
           say("{file}, line {line}: nvbandwidth's line \"Running ...\" is missing above this "
               "matrix, so it is not known which test the matrix belongs to."));
  const auto grid = read_grid(piece, heading, is_square_test(test) ? 0 : 1, file_name);
  if (!grid) return false;
  if (output.tests.empty() || output.tests.back().name != test) output.tests.push_back({test});
  output.tests.back().grids.push_back(*grid);
  for (const auto& line : piece.subspan(heading + 2 + grid->size())) {
    if (line.last_numbers().size() != grid->front().size() + 1) break;
    ++output.surplus_rows;
  }
  return true;
}

// Returns the line that begins a result which is cut off, if one is.
const Line* read_piece(std::span<const Line> piece, NvbandwidthOutput& output,
                       const std::string& file_name) {
  std::string name;
  for (std::size_t index = 0; index < piece.size(); ++index) {
    const auto& line = piece[index];
    if (const auto version = line.match("nvbandwidth Version: {}"); !version.empty())
      output.version = version[0];
    if (const auto gpu = line.match("Device {}: {}");
        !gpu.empty() && name.empty() && parse_number(gpu[0]))
      output.gpus.push_back(model_in(gpu[1]));
    if (auto test = test_begun_by(line); !test.empty()) {
      if (index + 1 == piece.size() && !output.tests.empty()) return &line;
      name = std::move(test);
    }
    if (reports_an_error(line) && !name.empty())
      output.errors.push_back(name + ": " + line.text.substr(0, 200));
    if (line.has("(column)") && !line.has("\"") && !add_grid(output, name, piece, index, file_name))
      return &line;
  }
  return nullptr;
}

}  // namespace

std::vector<Run> read_nvbandwidth_json(std::string_view text, const std::string& file_name) {
  constexpr std::string_view name = "\"nvbandwidth\"";
  std::vector<Run> runs;
  for (std::size_t from = 0, key = 0; (key = text.find(name, from)) != std::string_view::npos;
       from = key + name.size()) {
    const auto before = trimmed(text.substr(from, key - from));
    if (!before.ends_with('{') && (from > 0 || before.find('{') == std::string_view::npos))
      continue;
    try {
      add_runs(runs, read_json_at(text.rfind('{', key), text, file_name), nullptr, file_name);
    } catch (const BadInput&) {
      if (runs.empty()) throw;
      runs.back().apply(Note{
          Note::Kind::warning,
          say("The JSON that begins on line {line} is cut off or damaged, so everything from "
              "there on was left out.",
              {{"line", std::to_string(1 + std::ranges::count(text.substr(0, text.rfind('{', key)),
                                                              '\n'))}})});
      break;
    }
  }
  return runs;
}

std::vector<Run> read_nvbandwidth_text(const Lines& lines, const std::string& file_name) {
  std::vector<Run> runs;
  for (const auto piece : lines.pieces("nvbandwidth Version:", nvbandwidth_key)) {
    NvbandwidthOutput output;
    const auto* cut = read_piece(piece, output, file_name);
    if (cut || !output.tests.empty() || !output.version.empty())
      add_runs(runs, runs_of(output), cut, file_name);
  }
  return runs;
}

}  // namespace warpscope::imports
