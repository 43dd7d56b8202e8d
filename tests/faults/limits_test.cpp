#include "tests/support/files.hpp"
#include "tests/support/range_ends.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

// With 1 GiB to use, so that a refusal that comes too late is another message.
TEST(Limits, AreKeptBeforeMemoryIsSpent) {
  const std::string result = R"(printf '{"format": "warpscope", "version": 1, "runs": ' >f; )";
  const std::string as_runs = "convert f -o out.json";
  const std::string as_matrix = "run spamm --device cpu --a f";
  const std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {result + "truncate -s 9G f", as_runs, "larger than the limit of 64 MiB"},
      {result + "head -c 70M /dev/zero | tr '\\0' ' ' >>f; gzip -1 f; mv f.gz f", as_runs,
       "larger than the limit of 64 MiB"},
      {result + "head -c 9M /dev/zero | tr '\\0' [ >>f", as_runs, "nested more deeply"},
      {result + "echo [ >>f; yes 0, | head -c 60M >>f", as_runs, "more values than the limit"},
      {R"(echo '{"nvbandwidth": {"testcases": ' >f; yes [ | head -c 7M >>f)", as_runs,
       "nested too deeply"},
      {R"(echo '{"traceEvents": ' >f; yes [ | head -c 7M >>f)", as_runs, "nested"},
      {"truncate -s 9G f", "run --suite f", "larger than the limit of 64 MiB"},
      {"printf '%%%%MatrixMarket matrix coordinate real general\\n999999 999999 1\\n' >f",
       as_matrix, "262,144"},
      {"printf '%%%%MatrixMarket matrix array real general\\n200000 200000\\n' >f", as_matrix,
       "limit"},
      {"head -c 90M /dev/zero | tr '\\0' 1 >f", as_matrix, "8 MiB"}};
  for (const auto& [make, command, message] : cases) {
    const ScratchFolder folder;
    const auto outcome = shell(
        folder, std::string(make).append("; ulimit -d 1048576; warpscope-cli ").append(command));
    EXPECT_EQ(outcome.status, 2) << make;
    EXPECT_THAT(outcome.output + outcome.errors, HasSubstr(message)) << make;
  }
}

TEST(Limits, EveryParameterRunsOrIsRefusedAtBothEndsOfItsRange) {
  EXPECT_GT(run_at_range_ends(false), 15);
}

TEST(Limits, AMonitorOfNoSecondsTakesOneSample) {
  const auto outcome =
      shell(ScratchFolder(), "warpscope-cli run bandwidth --device cpu --mode monitor --seconds 0");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.output, HasSubstr("lowest_host_copy_gbps"));
}

}  // namespace warpscope::test
