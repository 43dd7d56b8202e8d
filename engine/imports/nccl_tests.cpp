// NVIDIA's nccl-tests: all_reduce_perf and its kin, in every layout since 2017.
#include <algorithm>
#include <array>
#include <cmath>

#include "engine/base/numbers.hpp"
#include "engine/imports/tools.hpp"

namespace warpscope::imports {
namespace {

struct NcclResult {
  double microseconds = 0;
  double algbw = 0;
  double busbw = 0;
  std::optional<double> wrong;  // empty if it was not counted
  bool has_error = false;       // old versions give the largest error in place of a count
};

struct NcclRow {
  double bytes = 0;
  NcclResult out_of_place;
  NcclResult in_place;
};

bool is_nccl_type(std::string_view word) {
  constexpr std::array types{"float",    "half",     "double", "bfloat16", "int8",   "uint8",
                             "int32",    "uint32",   "int64",  "uint64",   "f8e4m3", "f8e5m2",
                             "fp8_e4m3", "fp8_e5m2", "char",   "int"};
  return std::ranges::count(types, word) > 0;
}

std::optional<double> nccl_number(std::string_view word) {
  const auto number = parse_number(word);
  return number >= -1 && number < 1e30 ? number : std::nullopt;
}

class NcclReader {
 public:
  explicit NcclReader(std::span<const Line> piece) {
    for (const auto& line : piece) {
      read_heading(line);
      read_rank(line);
      read_ending(line);
      read_row(line, &line == &piece.back() || ((&line)[1].text == "$"));
    }
    if (begun_) cut_ = begun_;
  }

  const Line* cut() const { return cut_; }

  std::vector<ToolOutput> outputs() const {
    if (rows_.empty() && failure_.empty()) return {};
    ToolOutput output{imported_run("nccl", "nccl-tests", {})};
    auto& run = output.run;
    if (lists_all_ranks()) {
      for (const auto& [rank, name] : ranks_) output.gpus.push_back({rank, name});
      run.start.machine.device = describe_gpus(models_of(output.gpus));
    } else if (!ranks_.empty()) {
      run.start.machine.device = ranks_.begin()->second;
    }
    run.start.title =
        name_.empty() ? say("NCCL collective") : say("NCCL {name}", {{"name", name_}});
    if (!ranks_.empty())
      run.apply(Metric{.id = "ranks", .label = say("Ranks"), .value = rank_count(), .headline = 3});
    if (host_count() > 1)
      run.apply(Metric{.id = "hosts", .label = say("Hosts"), .value = host_count()});
    output.collective = {host_count()};
    if (judge_values(run) && !rows_.empty()) add_speeds(output);
    if (!failure_.empty()) {
      run.end = {Status::failed, say("nccl-tests reported an error.")};
      run.apply(health::about_machine(
          health::Trouble::failed_pairs,
          finding(Severity::error, run.end.reason, verbatim(failure_),
                  say("Run it again with NCCL_DEBUG=INFO, which gives the cause."))));
    }
    add_warnings(run);
    output.tests = {"nccl " + name_ + " " + settings_};
    // Any machine may call itself so. But with no name, two collectives look like two machines.
    if (name_.empty() || hosts_ != std::set<std::string>{"localhost"})
      output.hosts_of_ranks = hosts_;
    return {output};
  }

 private:
  // People shorten a long list of ranks, and keep its last line.
  int rank_count() const { return ranks_.empty() ? 0 : ranks_.rbegin()->first + 1; }
  bool lists_all_ranks() const { return !ranks_.empty() && std::ssize(ranks_) == rank_count(); }
  int host_count() const { return lists_all_ranks() ? static_cast<int>(hosts_.size()) : 0; }

  void read_heading(const Line& line) {
    if (const auto name = line.match("Collective test starting: {}"); !name.empty())
      name_ = name[0].substr(name[0].rfind('/') + 1, 40);
    if (const auto sizes = line.match("maxBytes {} step: {}(factor)"); !sizes.empty())
      last_bytes_above_ =
          parse_number(sizes[0]).value_or(0) / std::max(parse_number(sizes[1]).value_or(1), 1.0);
    if (const auto settings = line.match("nThread {} step"); !settings.empty())
      settings_ = settings[0];
    if (line.has("Reducing maxBytes")) last_bytes_above_ = 0;
    if (!line.has("algbw busbw")) return;
    const auto words = line.words();
    const auto first = std::ranges::find(words, "time");
    const auto second = first == words.end() ? first : std::find(first + 1, words.end(), "time");
    if (second - first >= 4) columns_ = second - first;
    counts_wrong_ = line.has("#wrong");
    microseconds_per_unit_ = line.has(" res ") ? 1e3 : 1;
  }

  void read_rank(const Line& line) {
    const auto parts = line.match("Rank {} {}on {} device {}] {}");
    const double rank = parts.empty() ? -1 : parse_number(parts[0]).value_or(-1);
    if (rank < 0 || rank >= 1e6) return;
    // One of NCCL's messages, which begin with "host:pid:", may follow with no space between.
    auto model = parts[4];
    if (const auto colon = model.find(':'); colon != std::string::npos) {
      const auto host = model.rfind(parts[2], colon);
      model.resize(std::min(host != std::string::npos ? host : model.rfind(' ', colon), colon));
    }
    ranks_[static_cast<int>(rank)] = trimmed(std::string_view(model).substr(0, 80));
    hosts_.insert(parts[2]);
  }

  void read_ending(const Line& line) {
    if (const auto parts = line.match("Out of bounds values : {} {}"); !parts.empty()) {
      has_failed_check_ = parts[1].starts_with("FAILED");
      has_passed_check_ = parts[1].starts_with("OK");
    }
    has_ended_ |= line.has("Avg bus bandwidth");
    for (const auto* words : {"Test NCCL failure", "Test CUDA failure", "Test timeout"}) {
      if (!line.has(words) || !failure_.empty()) continue;
      // What follows the cause may name hosts and their addresses.
      const auto cause = line.match("'{}");
      failure_ =
          cause.empty()
              ? words
              : words +
                    (": " + std::string(trimmed(cause[0].substr(
                                0, std::min<std::size_t>(cause[0].find_first_of("(/'"), 100)))));
    }
  }

  // NCCL's own messages can come in the middle of a row, which then goes on in a later line.
  void read_row(const Line& line, bool is_last) {
    auto words = line.words();
    const auto message = std::ranges::find(words, "NCCL");
    if (message != words.end())
      words.erase(message - std::min<long>(2, message - words.begin()), words.end());
    const auto type = std::ranges::find_if(words, is_nccl_type);
    const auto bytes = type - words.begin() >= 2 && type != words.end() && nccl_number(type[-1])
                           ? nccl_number(type[-2])
                           : std::nullopt;
    if (bytes >= 0) {
      left_out_ += begun_ ? 1 : 0;
      begun_ = &line;
      bytes_ = bytes.value_or(0);
      values_.clear();
      words.erase(words.begin(), std::find_if(type, words.end(), nccl_number));
    }
    if (!begun_) return;
    for (const auto word : words) {
      if (word != "N/A" && !nccl_number(word)) break;
      values_.push_back(nccl_number(word));
    }
    if (values_.size() < 2 * columns_) return;
    if (!add_row()) {
      if (is_last) return;  // with a root, a row that lacks its last value has as many
      ++left_out_;
    }
    begun_ = nullptr;
  }

  NcclResult result_at(std::size_t place) const {
    return {microseconds_per_unit_ * values_[place].value_or(0), values_[place + 1].value_or(0),
            values_[place + 2].value_or(0), counts_wrong_ ? values_[place + 3] : std::nullopt,
            values_[place + 3].has_value()};
  }

  // False unless its time and its bandwidth agree, as they do if the columns were read right.
  bool add_row() {
    const auto first = values_.size() - 2 * columns_;
    const NcclRow row{bytes_, result_at(first), result_at(first + columns_)};
    for (const auto& result : {row.out_of_place, row.in_place}) {
      const double time = result.microseconds;
      const double rounding = 0.006 * microseconds_per_unit_ / 10;
      if (time <= 0 || result.busbw < 0 ||
          std::abs(row.bytes / time / 1e3 - result.algbw) >
              0.06 + (0.06 + rounding / time) * result.algbw)
        return false;
    }
    rows_.push_back(row);
    return true;
  }

  // Returns whether no value was wrong.
  bool judge_values(Run& run) const {
    Table table{{say("Size"), say("Out of place"), say("In place")}};
    std::optional<double> wrong;
    for (const auto& [bytes, out_of_place, in_place] : rows_) {
      const double own = out_of_place.wrong.value_or(0) + in_place.wrong.value_or(0);
      if (out_of_place.wrong || in_place.wrong) wrong = wrong.value_or(0) + own;
      if (own > 0 && table.rows.size() < 100)
        table.rows.push_back({Quantity{bytes, "B"}, Quantity{out_of_place.wrong.value_or(0)},
                              Quantity{in_place.wrong.value_or(0)}});
    }
    if (wrong)
      run.apply(Metric{
          .id = "wrong_values", .label = say("Wrong values"), .value = wrong, .headline = 4});
    if (wrong > 0 || has_failed_check_) {
      run.end = {Status::failed, say("nccl-tests found wrong values, so no speed is reported.")};
      run.apply(health::about_machine(
          health::Trouble::wrong_pairs,
          finding(Severity::error, say("The collective gives wrong values."),
                  wrong > 0 ? say("Values that differ from the right answer: {count}.",
                                  {{"count", wrong.value_or(0)}})
                            : say("The tool's own check ends in FAILED."),
                  health::peer_remedy())));
      if (!table.rows.empty())
        run.apply(Chart{.id = "wrong",
                        .kind = Chart::Kind::table,
                        .title = say("Wrong values"),
                        .table = std::move(table)});
      return false;
    }
    if (rows_.empty()) return true;
    const bool is_checked = wrong || (has_passed_check_ && rows_.back().out_of_place.has_error);
    run.apply(is_checked ? finding(Severity::good, say("The collective gives the right values."),
                                   say("nccl-tests checked them at every size."))
                         : finding(Severity::not_checked,
                                   say("The values of the collective were not checked."),
                                   say("The output has no counts of wrong values."),
                                   say("Run a recent nccl-tests with -c 1.")));
    return true;
  }

  // A size comes several times with several types, operations or cycles.
  std::map<double, NcclRow> best_of_each_size() const {
    std::map<double, NcclRow> best;
    for (const auto& row : rows_) {
      if (row.bytes <= 0) continue;
      auto& known = best.try_emplace(row.bytes, row).first->second;
      if (row.out_of_place.microseconds < known.out_of_place.microseconds) known = row;
    }
    return best;
  }

  static Chart curves(const std::map<double, NcclRow>& rows, std::string id, Text title, Axis y,
                      double NcclResult::* value) {
    Chart chart{
        .id = std::move(id),
        .title = std::move(title),
        .x = {.label = say("Size"), .unit = "B", .scale = Axis::Scale::log},
        .y = std::move(y),
        .series = {{"out_of_place", say("out of place"), Role::first},
                   {"in_place", say("in place"), Role::second, Series::Style::dashed_and_dots}}};
    for (const auto& [bytes, row] : rows) {
      chart.series[0].points.push_back({bytes, row.out_of_place.*value});
      chart.series[1].points.push_back({bytes, row.in_place.*value});
    }
    return chart;
  }

  void add_speeds(ToolOutput& output) const {
    constexpr double small_bytes = 64 << 10;
    const auto rows = best_of_each_size();
    if (rows.empty()) return;
    auto& run = output.run;
    auto rates =
        curves(rows, "busbw", say("Bus bandwidth"), health::bandwidth_scale(), &NcclResult::busbw);
    if (std::ranges::count_if(rows_, [](const NcclRow& row) { return row.bytes > 0; }) >
        std::ssize(rows))
      rates.caption = say("Where a size was run several times, the fastest is drawn.");
    const auto in_place = std::ranges::max(rates.series[1].points, {}, &Point::y);
    const auto& peak = rows.at(std::ranges::max(rates.series[0].points, {}, &Point::y).x);
    run.apply(std::move(rates));
    run.apply(curves(rows, "time", say("Time of one collective"),
                     {.label = say("Time"), .unit = "µs", .scale = Axis::Scale::log},
                     &NcclResult::microseconds));
    const auto& [smallest_bytes, smallest] = *rows.begin();
    const std::vector<Argument> values{{"peak", peak.out_of_place.busbw, "GB/s"},
                                       {"size", peak.bytes, "B"},
                                       {"time", smallest.out_of_place.microseconds, "µs"},
                                       {"small", smallest_bytes, "B"}};
    run.apply(imported_rate("busbw_gbps", say("Peak bus bandwidth"), peak.out_of_place.busbw, 1));
    run.apply(imported_rate("algbw_gbps", say("Algorithm bandwidth at the peak"),
                            peak.out_of_place.algbw, 0));
    run.apply(
        imported_rate("busbw_in_place_gbps", say("Peak bus bandwidth, in place"), in_place.y, 0));
    run.apply(Metric{
        .id = "peak_bytes", .label = say("Size at the peak"), .value = peak.bytes, .unit = "B"});
    Text latency;
    if (smallest_bytes <= small_bytes) {
      run.apply(Metric{.id = "latency_us",
                       .label = say("Latency, at {small}", values),
                       .value = smallest.out_of_place.microseconds,
                       .unit = "µs",
                       .lower_is_better = true,
                       .headline = 2});
      latency = say("A message of {small} takes {time}.", values);
    }
    run.apply(headline(sentences(
        {say("The bus bandwidth peaks at {peak}, with messages of {size}.", values), latency})));
    output.collective = {host_count(), peak.out_of_place.busbw, rows.rbegin()->first,
                         rows.rbegin()->second.out_of_place.busbw};
    run.apply(Note{Note::Kind::detail,
                   say("Algorithm bandwidth is the size of a message divided by its time. Bus "
                       "bandwidth scales that by how much each rank has to send, so that it can be "
                       "compared with the speed of a link.")});
    // Old outputs do not name their collective, but each has its own ratio of the two bandwidths.
    const double ratio =
        peak.out_of_place.algbw > 0 ? peak.out_of_place.busbw / peak.out_of_place.algbw : 0;
    run.start.parameters = {{"ranks", 1.0 * rank_count()},
                            {"bus-factor", round_to_digits(ratio + 0.01, 2)},
                            {"max-size", rows.rbegin()->first}};
    if (host_count() > 1) run.start.parameters["hosts"] = 1.0 * host_count();
    if (!name_.empty()) run.start.parameters["collective"] = name_;
  }

  void add_warnings(Run& run) const {
    if (left_out_ > 0)
      run.apply(Note{Note::Kind::warning, say("Rows that are incomplete, or whose time and "
                                              "bandwidth disagree, were left out: {count}.",
                                              {{"count", left_out_}})});
    if (has_ended_ || !failure_.empty() || rows_.empty() || last_bytes_above_ == 0 ||
        rows_.back().bytes > last_bytes_above_)
      return;
    run.apply(finding(
        Severity::not_checked,
        say("The output ends after the size {size}, before the test does.",
            {{"size", rows_.back().bytes, "B"}}),
        say("Either the paste is incomplete, or the next size hangs. The true peak may be higher."),
        say("If it hangs, run it again with NCCL_DEBUG=INFO, and then with NCCL_P2P_DISABLE=1.")));
  }

  std::string name_;
  std::string settings_;
  std::map<int, std::string> ranks_;  // with their models
  std::set<std::string> hosts_;       // never stored
  std::vector<NcclRow> rows_;
  std::string failure_;
  std::size_t columns_ = 4;  // of one result
  double microseconds_per_unit_ = 1;
  double last_bytes_above_ = 0;
  bool counts_wrong_ = false;
  bool has_failed_check_ = false;
  bool has_passed_check_ = false;  // which it also says with checking off
  bool has_ended_ = false;
  int left_out_ = 0;
  const Line* cut_ = nullptr;
  // The row that is being read.
  const Line* begun_ = nullptr;
  double bytes_ = 0;
  std::vector<std::optional<double>> values_;
};

std::string nccl_key(const Line& line) {
  for (const auto* words :
       {"Collective test starting", "nThread ", "Using devices", "algbw busbw"}) {
    if (line.has(words)) return words;
  }
  return "";
}

}  // namespace

void read_nccl_tests(const Lines& lines, Harvest& harvest) {
  for (const auto piece : lines.pieces("nccl-tests version", nccl_key)) {
    const NcclReader reader(piece);
    harvest.add(reader.outputs(), piece.front(), reader.cut());
  }
}

}  // namespace warpscope::imports
