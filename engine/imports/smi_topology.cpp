// nvidia-smi topo -m.
#include <algorithm>

#include "engine/base/numbers.hpp"
#include "engine/imports/tools.hpp"

namespace warpscope::imports {
namespace {

using health::Connection;
using health::Route;

std::optional<Route> route_for(std::string_view code) {
  static const std::map<std::string_view, Connection> kinds{
      {"X", Connection::same_gpu},     {"PIX", Connection::one_switch},
      {"PXB", Connection::one_switch}, {"PSB", Connection::one_switch},
      {"PHB", Connection::one_bridge}, {"NODE", Connection::one_node},
      {"SYS", Connection::two_nodes},  {"SOC", Connection::two_nodes},
      {"C2C", Connection::unknown}};
  if (const auto found = kinds.find(code); found != kinds.end())
    return Route{found->second, 0, code == "X" ? "" : std::string(code)};
  const double links = code.starts_with("NV") ? parse_number(code.substr(2)).value_or(0) : 0;
  if (links < 1 || links > 999) return std::nullopt;
  return Route{Connection::nvlink, static_cast<int>(links), std::string(code)};
}

struct TopologyRow {
  std::vector<Route> routes;            // to the GPUs, and then to the NICs
  std::vector<std::string> affinities;  // the CPUs, the NUMA node, and more
};

// Empty if the line is not this GPU's row.
std::optional<TopologyRow> topology_row(const Line& line, std::size_t gpu) {
  const auto words = line.words();
  auto word = std::ranges::find(words, "GPU" + std::to_string(gpu));
  if (word == words.end()) return std::nullopt;
  TopologyRow row;
  for (++word; word != words.end() && row.affinities.size() < 2; ++word) {
    const auto route = row.affinities.empty() ? route_for(*word) : std::nullopt;
    if (route) {
      row.routes.push_back(*route);
    } else if (*word == "N/A" ||
               word->find_first_not_of("0123456789,-") == std::string_view::npos) {
      row.affinities.emplace_back(word->substr(0, 60));
    } else {
      break;
    }
  }
  return row.routes.empty() ? std::nullopt : std::optional(row);
}

// The names of the columns of devices. The escape codes that underline them may have lost their
// first letter.
std::vector<std::string> topology_columns(const Line& heading) {
  std::vector<std::string> names;
  const auto start = heading.text.find("GPU0");
  if (start == std::string::npos) return names;
  const Line rest{.text = heading.text.substr(start, heading.text.find("CPU Affinity") - start)};
  for (const auto word : rest.words())
    names.emplace_back(word.substr(0, std::min<std::size_t>(word.find('['), 20)));
  return names;
}

Chart affinity_table(const std::vector<TopologyRow>& rows, const std::vector<std::string>& nics) {
  Table table{{say("GPU"), say("NUMA node"), say("CPUs"), say("Nearest NICs")}};
  for (int gpu = 0; const auto& row : rows) {
    const auto affinity = [&](std::size_t place) {
      return place < row.affinities.size() && row.affinities[place] != "N/A"
                 ? Cell(row.affinities[place])
                 : Cell(say("none given"));
    };
    const auto to_nics = std::span(row.routes).subspan(rows.size(), nics.size());
    Cell nearest = say("none given");
    if (!nics.empty()) {
      const auto best = std::ranges::min(
          to_nics, {}, [](const Route& one) { return std::pair(one.kind, one.code); });
      std::vector<std::string> names;
      for (std::size_t nic = 0; nic < nics.size(); ++nic) {
        if (to_nics[nic].code == best.code) names.push_back(nics[nic]);
      }
      nearest = listed(names) + " (" + best.code + ")";
    }
    table.rows.push_back({say("GPU {gpu}", {{"gpu", gpu++}}), affinity(1), affinity(0), nearest});
  }
  return {.id = "affinity",
          .kind = Chart::Kind::table,
          .title = say("What is near each GPU"),
          .sheet = say("Links"),
          .table = std::move(table)};
}

Text topology_sentence(const health::Routes& routes) {
  std::map<std::pair<Connection, std::string>, int> counts;
  for (std::size_t from = 0; from < routes.size(); ++from) {
    for (auto to = from + 1; to < routes.size(); ++to)
      ++counts[{routes[from][to].kind, routes[from][to].code}];
  }
  if (counts.empty()) return say("There is one GPU.");
  std::vector<std::string> kinds;
  kinds.reserve(counts.size());
  for (const auto& [route, count] : counts)
    kinds.push_back(std::to_string(count) + " × " + route.second);
  return say("The pairs of these {count} GPUs are joined by {kinds}.",
             {{"count", routes.size()}, {"kinds", listed(kinds)}});
}

ToolOutput topology_output(const std::vector<TopologyRow>& rows,
                           const std::vector<std::string>& nics) {
  ToolOutput output{.run = imported_run("devices", "nvidia-smi topo -m", {}),
                    .tests = {"topology"},
                    .numbers_by_bus = true};
  for (const auto& row : rows) {
    output.gpus.push_back({static_cast<int>(output.gpus.size())});
    output.routes.emplace_back(row.routes.begin(), row.routes.begin() + std::ssize(rows));
  }
  auto& run = output.run;
  auto map = health::connections_map(gpu_numbers(rows.size()), output.routes);
  run.apply(std::move(map));
  run.apply(affinity_table(rows, nics));
  run.apply(Metric{.id = "cards", .label = say("GPUs"), .value = rows.size(), .headline = 1});
  run.apply(
      Metric{.id = "nics", .label = say("Network adapters"), .value = nics.size(), .headline = 2});
  int nvlinks = 0;
  for (const auto& row : output.routes)
    nvlinks = std::max(nvlinks, std::ranges::max(row, {}, &health::Route::nvlinks).nvlinks);
  run.apply(Metric{.id = "nvlinks", .label = say("Most NVLinks of a pair"), .value = nvlinks});
  run.apply(headline(topology_sentence(output.routes)));
  return output;
}

// Reads the table whose first row is at `first`.
void read_topology_table(std::span<const Line> lines, std::size_t first, Harvest& harvest) {
  auto names = first > 0 ? topology_columns(lines[first - 1]) : std::vector<std::string>();
  std::vector<TopologyRow> rows;
  while (first + rows.size() < lines.size() && rows.size() <= most_gpus) {
    auto row = topology_row(lines[first + rows.size()], rows.size());
    if (!row) break;
    rows.push_back(std::move(*row));
  }
  const auto is_gpu = [](const std::string& name) { return name.starts_with("GPU"); };
  // With no heading, only a square of GPUs can be told from the NICs.
  const std::size_t gpus = names.empty() ? rows.size() : std::ranges::count_if(names, is_gpu);
  if (gpus > most_gpus)
    refuse(harvest.file_name, lines[first],
           say("{file}, line {line}: there are more GPUs than the limit of {limit}.",
               {{"limit", most_gpus}}));
  std::erase_if(names, is_gpu);
  for (std::size_t gpu = 0; gpu < gpus; ++gpu) {
    const bool is_whole = gpu < rows.size() && rows[gpu].routes.size() >= gpus &&
                          rows[gpu].routes[gpu].kind == Connection::same_gpu;
    if (is_whole) {
      names.resize(std::min(names.size(), rows[gpu].routes.size() - gpus));
      continue;
    }
    const auto place = first + gpu;
    if (place + 1 >= lines.size() || !lines[place + 1].has("GPU" + std::to_string(gpu + 1) + " "))
      return harvest.add({}, lines[first], &lines[first]);
    refuse(harvest.file_name, lines[place],
           say("{file}, line {line}: this row of the topology should have a connection to each of "
               "{count} GPUs.",
               {{"count", gpus}}));
  }
  rows.resize(gpus);
  harvest.add({topology_output(rows, names)}, lines[first], nullptr);
}

}  // namespace

void read_smi_topology(const Lines& lines, Harvest& harvest) {
  for (std::size_t place = 0; place < lines.all.size(); ++place) {
    const auto& line = lines.all[place];
    const auto row = line.has("GPU0 X") ? topology_row(line, 0) : std::nullopt;
    // nvidia-smi topo -p2p has the same layout, with other codes.
    const bool has_heading = place > 0 && lines.all[place - 1].has("CPU Affinity");
    if (row && (row->routes.size() > 1 || !row->affinities.empty() || has_heading))
      read_topology_table(lines.all, place, harvest);
  }
}

}  // namespace warpscope::imports
