#include "engine/experiments/neighbours/study.hpp"

#include <numeric>

#include "engine/base/errors.hpp"
#include "engine/experiments/shared/book.hpp"
#include "engine/experiments/shared/comparison.hpp"

namespace warpscope::experiments::neighbours {
namespace {

Points points_for(Context& context) {
  if (!context.has("points")) return graphene();
  auto input = context.open("points");
  const auto file = to_string(context.value("points"));
  auto read = read_points(input, file, [&](double share) {
    context.progress(0.1 * share, say("Reading {file}", {{"file", file}}));
  });
  for (const auto& note : read.notes) context.send(note);
  return std::move(read.points);
}

template <class Real>
std::vector<int> counts_of(const Problem<Real>& problem) {
  Lists none{.counts = std::vector<int>(problem.count())};
  problem.search_cells(none);
  return none.counts;
}

double pairs_among(const std::vector<int>& counts) {
  return std::accumulate(counts.begin(), counts.end(), 0.0) / 2;
}

int capacity_for(const Context& context, const std::vector<int>& counts) {
  const auto most = std::ranges::max_element(counts);
  const int capacity = context.has("capacity") ? context.integer("capacity") : std::max(*most, 1);
  if (*most > capacity) {
    throw BadInput(
        say("A list is full: point {point} has {count} neighbours, and --capacity is {capacity}.",
            {{"point", most - counts.begin() + 1}, {"count", *most}, {"capacity", capacity}}));
  }
  const double entries = static_cast<double>(counts.size()) * capacity;
  if (constexpr double limit = 1 << 28; entries > limit) {
    throw BadInput(
        say("{count} lists of {capacity} entries each would exceed the limit of {limit} entries in "
            "all. Lower the cut-off or the capacity.",
            {{"count", counts.size()}, {"capacity", capacity}, {"limit", limit}}));
  }
  context.hardware().require(Memory::pageable, 4 * entries * sizeof(int));
  return capacity;
}

void send_points(const Context& context, const Points& points, const std::vector<int>& counts) {
  const auto stride = (points.size() - 1) / (Cloud::max_size / 2) + 1;
  Cloud cloud{.diameter = 0.6 * context.number("cutoff") /
                          std::sqrt(std::max(1.0, pairs_among(counts) /
                                                      static_cast<double>(counts.size()) / 1.5))};
  for (std::size_t index = 0; index < points.size(); index += stride) {
    cloud.x.push_back(static_cast<float>(points[index].x));
    cloud.y.push_back(static_cast<float>(points[index].y));
    cloud.values.push_back(static_cast<float>(counts[index]));
  }
  const std::string unit = context.has("points") ? "" : "Å";
  const bool is_flat =
      std::ranges::all_of(points, [&](const auto& point) { return point.z == points[0].z; });
  context.send(Chart{
      .id = "points",
      .title = is_flat ? say("Points, by their number of neighbours")
                       : say("Points seen along z, by their number of neighbours"),
      .sheet = say("Points"),
      .x = {say("x"), unit},
      .y = {say("y"), unit},
      .colour = {.label = say("Neighbours"), .from = 0, .to = std::ranges::max(counts) + 1},
      .caption = stride > 1 ? say("One point in {stride} is drawn.", {{"stride", stride}}) : Text(),
      .cloud = cloud});

  std::map<int, int> tally;
  for (const int count : counts) ++tally[count];
  Series series{"points", say("Points"), Role::first, Series::Style::dots};
  for (const auto& [count, how_many] : tally)
    series.points.push_back({1.0 * count, 1.0 * how_many});
  Axis across{.label = say("Neighbours"), .from = 0, .to = tally.rbegin()->first + 1};
  for (int tick = 0; tally.rbegin()->first < 8 && tick <= 8; ++tick) across.ticks.push_back(tick);
  context.send(Chart{.id = "counts",
                     .title = say("Distribution of neighbour counts"),
                     .sheet = say("Lists"),
                     .x = across,
                     .y = course::log_axis(say("Points")),
                     .series = {series}});
  context.send(course::metric("points", say("Points"), static_cast<double>(points.size()), "", 1));
  context.send(course::metric("pairs", say("Pairs"), pairs_among(counts), "", 2));
  context.send(
      course::metric("most_neighbours", say("Longest list"), tally.rbegin()->first, "", 3));
}

void send_book(const Context& context, const std::map<std::string, Point>& times) {
  std::vector<std::optional<Point>> measured;
  for (const auto* id : {"cpu", "atomic", "own_list"}) {
    if (!context.has("points") && context.number("cutoff") == 1.9)
      measured.push_back(times.contains(id) ? std::optional(times.at(id)) : std::nullopt);
  }
  const auto by = [&](double single, double twice) {
    return course::is_double(context) ? twice : single;
  };
  context.send(book::beside(say("22,464 atoms of graphene"), course::log_axis(say("Time"), "ms"),
                            {say("CPU, all pairs"), say("Atomics"), say("No atomics")}, measured,
                            {{say("RTX 2070 laptop"), {250, by(2.5, 16), by(2.8, 23)}},
                             {verbatim("V100"), {NAN, by(1.8, 2.6), by(1.9, 2.6)}}}));
}

}  // namespace

bool is_too_many(const Context& context, int count, int limit, const Text& implementation) {
  if (count <= limit) return false;
  context.note(Note::Kind::detail,
               say("{variant}: skipped, as it takes too long above {limit} points.",
                   {{"variant", implementation}, {"limit", limit}}));
  return true;
}

template <class Real>
Study<Real>::Study(Context& context) : Study(context, points_for(context)) {}

template <class Real>
Study<Real>::Study(Context& context, const Points& points)
    : context_(context), problem_(context, points, context.number("cutoff")) {
  context.progress(0.1, say("Counting neighbours"));
  lists_.counts = counts_of(problem_);
  lists_.capacity = capacity_for(context, lists_.counts);
  lists_.entries.resize(lists_.counts.size() * lists_.capacity);
  verify(context, {"cells", [] {}, course::timed_on_host([this] { problem_.search_cells(lists_); }),
                   [this] { return problem_.spot_check(lists_); }});
  answer_ = lists_.as_sets();
  send_points(context, points, lists_.counts);

  if (sizeof(Real) == 8) return;
  const double in_double =
      pairs_among(counts_of(Problem<double>(context, points, context.number("cutoff"))));
  if (in_double == pairs_among(lists_.counts)) return;
  context.note(Note::Kind::warning,
               say("Some distances are so close to the cut-off that rounding affects the result. "
                   "In double precision there are {pairs} pairs.",
                   {{"pairs", in_double}}));
}

template <class Real>
Implementation Study<Real>::on_host(std::string id, const Text& name, std::string function,
                                    void (Problem<Real>::*search)(Lists&) const) {
  return {std::move(id),
          name,
          Role::baseline,
          std::move(function),
          {in_english(name), [this] { std::ranges::fill(lists_.entries, -1); },
           course::timed_on_host([this, search] { (problem_.*search)(lists_); }),
           [this] { return is_right(lists_); }}};
}

template <class Real>
void Study<Real>::compare(const std::vector<Implementation>& on_gpu) {
  std::vector<Implementation> all;
  if (const auto name = say("CPU, all pairs");
      !is_too_many(context_, problem_.count(), 30'000, name))
    all.push_back(on_host("cpu", name, "search_all_pairs", &Problem<Real>::search_all_pairs));
  all.push_back(
      on_host("cpu_cells", say("CPU, cells"), "search_cells", &Problem<Real>::search_cells));
  all.insert(all.end(), on_gpu.begin(), on_gpu.end());

  std::vector<Bar> bars;
  std::map<std::string, Point> times;
  for (const auto& [id, name, role, function, variant] : all) {
    const auto samples = measure(context_, {variant},
                                 course::part_of(bars.size(), all.size(), {0.2, 1}, 0.15, name))[0];
    times[id] = course::with_function(samples.at(0), function);
    bars.push_back({name, role, times[id]});
    context_.send(samples.as_metric(id + "_ms", name, "ms"));
  }
  context_.send(bars_chart("time", say("Time to build every list"), say("Lists"), 0,
                           course::log_axis(say("Time"), "ms"), bars));
  if (!on_gpu.empty()) send_book(context_, times);

  const auto [best, worst] =
      std::ranges::minmax(bars, {}, [](const Bar& bar) { return bar.point.y; });
  context_.send(samples_of(best.point).as_metric("best_ms", say("Fastest"), "ms", 4));
  const std::vector<Argument> words{
      {"pairs", pairs_among(lists_.counts)},
      {"points", problem_.count()},
      {"best", best.name},
      {"gain", Comparison{samples_of(best.point), samples_of(worst.point)}.against(
                   say("the slowest ({name})", {{"name", worst.name}}))}};
  context_.send(headline(
      bars.size() == 1 ? say("There are {pairs} pairs among {points} points.", words)
                       : say("Every search finds the same {pairs} pairs among {points} points. The "
                             "fastest ({best}) {gain}.",
                             words)));
}

template class Study<float>;
template class Study<double>;

}  // namespace warpscope::experiments::neighbours
