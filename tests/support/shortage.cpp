#include "tests/support/shortage.hpp"

#include <atomic>

#include "engine/experiments/catalogue.hpp"
#include "tests/support/files.hpp"

namespace warpscope::test {
namespace {

struct Ration {
  std::atomic<int> until_refusal = 0;
  std::atomic<int> held = 0;
};

// This machine, but for the allocation that is refused. What is not passed on counts as unknown,
// as it does where NVML is absent.
class RationedMachine : public Hardware {
 public:
  explicit RationedMachine(Ration& ration) : ration_(ration) {}

  Survey survey() override { return real_->survey(); }
  void select(int gpu) override { real_->select(gpu); }
  double free_bytes(Memory memory) override { return real_->free_bytes(memory); }
  bool can_access(const Gpu& gpu, const Gpu& peer) override { return real_->can_access(gpu, peer); }

  Allocation allocate(Memory memory, std::size_t bytes) override {
    if (ration_.until_refusal-- == 0) require(memory, HUGE_VAL);
    const std::shared_ptr<void> block = real_->allocate(memory, bytes);
    ++ration_.held;
    return {block.get(), [block, &ration = ration_](void*) { --ration.held; }};
  }

 private:
  Ration& ration_;
  std::unique_ptr<Hardware> real_ = make_hardware();
};

}  // namespace

int refuse_each_allocation_in_turn(const Request& request) {
  for (int turn = 0;; ++turn) {
    SCOPED_TRACE(request.experiment + ", allocation " + std::to_string(turn));
    Ration ration;
    {
      ExperimentRunner engine(all_experiments(), std::make_unique<RationedMachine>(ration),
                              {program("warpscope-cli"), "serve"});
      ration.until_refusal = turn;
      const auto run = run_in(engine, request);
      if (run.end.status == Status::done) {
        if (ration.until_refusal >= 0) {
          EXPECT_TRUE(is_verified(run));
          return turn;
        }
      } else {
        EXPECT_THAT(in_english(run.end.reason), HasSubstr("does not fit"));
        EXPECT_TRUE(run.end.bad_input || run.end.status == Status::skipped)
            << "the process would be replaced for it";
        EXPECT_EQ(ration.held, 0);
        if (ration.until_refusal >= 0) {
          ADD_FAILURE() << "nothing was refused, and yet: " << in_english(run.end.reason);
          return turn;
        }
        if (turn == 1) {
          EXPECT_TRUE(is_verified(run_in(engine, request)));
        }
      }
    }
    EXPECT_EQ(ration.held, 0);
  }
}

}  // namespace warpscope::test
