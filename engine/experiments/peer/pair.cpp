#include "engine/experiments/peer/pair.hpp"

#include <array>
#include <set>

namespace warpscope::experiments::peer {
namespace {

constexpr std::size_t latency_bytes = 16;

class PairTest {
 public:
  PairTest(Context& context, const PairLinkFactory& make_link)
      : context_(context),
        bytes_(static_cast<std::size_t>(context.number("size"))),
        link_(make_link(context, bytes_)) {}

  void run() {
    const auto& gpus = context_.gpus();
    const std::array reaches{context_.hardware().can_access(gpus[0], gpus[1]),
                             context_.hardware().can_access(gpus[1], gpus[0])};
    const auto sides_where = [](bool first, bool second) {
      return first && second   ? std::vector{0, 1}
             : first || second ? std::vector{first ? 0 : 1}
                               : std::vector<int>();
    };
    const auto senders = sides_where(reaches[0], reaches[1]);
    test_copies("staged", {0, 1}, say("copying through the host"));
    context_.progress(0, say("turning peer access on"));
    link_->enable_access();
    test_copies("direct", senders, say("copying directly"));
    test("read", sides_where(reaches[1], reaches[0]), say("reading with a kernel"),
         [&](int from) { return link_->kernel_read(from); });
    test("write", senders, say("writing with a kernel"),
         [&](int from) { return link_->kernel_write(from); });
    if (senders.size() == 2) {
      context_.progress(0, say("doubling each other's data"));
      link_->doubling_is_right() ? context_.send(Metric{part_id("doubling", 0), {}, 1})
                                 : note_wrong(part_id("doubling", 0));
    }
    if (wrong_.empty()) play_ping_pong();
  }

 private:
  using MakeVariant = std::function<Variant(int from)>;

  void note_wrong(const std::string& id) {
    wrong_.insert(id);
    context_.send(Note{Note::Kind::detail, say("wrong"), id});
  }

  // Wrong data is noted under `name`, and the test goes on: knowing what else works helps to find
  // the cause.
  std::vector<Samples> times_of(const std::string& name, const std::vector<int>& sides,
                                const Text& stage, const MakeVariant& make) {
    std::vector<Variant> variants;
    for (const int from : sides) {
      auto& variant = variants.emplace_back(make(from));
      variant.is_right = [this, check = variant.is_right, id = part_id(name, from)] {
        if (!check()) note_wrong(id);
        return true;
      };
    }
    return measure(context_, variants, {.seconds = 0.02, .stage = stage});
  }

  void send_rate(const std::string& id, const Samples& times) const {
    context_.send(times.as_bandwidth(static_cast<double>(bytes_)).as_metric(id, {}, "GB/s"));
  }

  void test(const std::string& name, const std::vector<int>& sides, const Text& stage,
            const MakeVariant& make) {
    const auto times = times_of(name, sides, stage, make);
    for (std::size_t index = 0; index < sides.size(); ++index) {
      if (const auto id = part_id(name, sides[index]); !wrong_.contains(id))
        send_rate(id, times[index]);
    }
  }

  // Nothing is sent until every size is known to be right.
  void test_copies(const std::string& route, const std::vector<int>& sides, const Text& stage) {
    const auto at_size = [&](std::size_t bytes) {
      return times_of(route, sides, stage, [&](int from) { return link_->copy(from, bytes); });
    };
    const auto latencies = at_size(latency_bytes);
    std::vector<std::vector<Point>> curves(sides.size());
    std::vector<Samples> times;
    for (std::size_t bytes = 1024; bytes / 4 < bytes_; bytes *= 4) {
      const auto size = static_cast<double>(std::min(bytes, bytes_));
      times = at_size(std::min(bytes, bytes_));
      for (std::size_t index = 0; index < sides.size(); ++index)
        curves[index].push_back(times[index].as_bandwidth(size).at(size));
    }
    const auto is_right = [&](int from) { return !wrong_.contains(part_id(route, from)); };
    const bool is_bidirectional = sides.size() == 2 && is_right(0) && is_right(1);
    const auto both =
        is_bidirectional
            ? times_of(route, sides, stage, [&](int from) { return link_->copy_both_ways(from); })
            : std::vector<Samples>();
    for (std::size_t index = 0; index < sides.size(); ++index) {
      const int from = sides[index];
      if (!is_right(from)) continue;
      send_rate(part_id(route, from), times[index]);
      if (is_bidirectional) send_rate(part_id(route + "_both", from), both[index]);
      context_.send(
          latencies[index].scaled(1e3).as_metric(part_id(route + "_latency", from), {}, "µs"));
      curves_.series.push_back({.id = part_id(route, from), .points = curves[index]});
    }
    context_.send(curves_);
  }

  // All of its copies together are one sample. The earlier tests serve as its warm-up.
  void play_ping_pong() {
    for (const auto& [name, by_memcpy_peer] :
         {std::pair("ping_pong_default", false), std::pair("ping_pong_peer", true)}) {
      context_.progress(0, say("running the ping-pong test"));
      const auto variant = link_->ping_pong(by_memcpy_peer, context_.integer("copies"));
      variant.poison();
      const double milliseconds = variant.run();
      variant.is_right() ? send_rate(part_id(name, 0), summarise_timed(context_, {milliseconds}))
                         : note_wrong(part_id(name, 0));
    }
  }

  Context& context_;
  std::size_t bytes_;
  std::unique_ptr<PairLink> link_;
  std::set<std::string> wrong_;
  Chart curves_{.id = "pair"};
};

}  // namespace

void test_pair(Context& context, const PairLinkFactory& make_link) {
  context.progress(0, say("opening the GPUs"));
  PairTest(context, make_link).run();
}

}  // namespace warpscope::experiments::peer
