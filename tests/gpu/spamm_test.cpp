#include "engine/spamm/spamm.hpp"

#include <cfloat>
#include <cmath>
#include <cstring>

#include "engine/gpu/check.hpp"
#include "engine/matrix/dense_rows.hpp"
#include "engine/matrix/storage.hpp"
#include "tests/gpu/gpu_fixture.hpp"
#include "tests/support/files.hpp"
#include "tests/support/laplacian.hpp"
#include "tests/support/plain_spamm.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

using matrix::DenseRows;
using spamm::Precision;

// A matrix on the GPU whose rows are followed by NaN, so that reading or writing past them shows.
class PaddedMatrix {
 public:
  PaddedMatrix(Hardware& hardware, int rows, int columns, Precision entries, bool aligned)
      : leading(aligned ? (columns + 8) / 8 * 8 : columns + 1),
        host_(hardware, {rows, columns}, entries),
        entry_(spamm::input_bytes(entries)),
        offset_(aligned ? 0 : entry_),
        gpu_(hardware, Memory::device, entry_ * rows * leading + offset_) {
    gpu::check(cudaMemset(gpu_.data(), 0xff, gpu_.bytes()));
  }

  PaddedMatrix(Hardware& hardware, const Dense& dense, Precision entries, bool aligned)
      : PaddedMatrix(hardware, dense.rows, dense.columns, entries, aligned) {
    const auto tiled = tiled_of(dense);
    const DenseRows stored(hardware, matrix::rows_of(tiled), entries, {});
    gpu::check(cudaMemcpy2D(data(), entry_ * leading, stored.line(0), entry_ * stored.leading(),
                            entry_ * dense.columns, dense.rows, cudaMemcpyDefault));
  }

  std::byte* data() const { return gpu_.data() + offset_; }

  Dense read() const {
    const auto& shape = host_.shape();
    std::vector<std::byte> bytes(gpu_.size() - offset_);
    gpu::check(cudaMemcpy(bytes.data(), data(), bytes.size(), cudaMemcpyDefault));
    for (int row = 0; row < shape.rows; ++row) {
      const auto* line = &bytes[entry_ * row * leading];
      std::memcpy(host_.line(row), line, entry_ * shape.columns);
      EXPECT_EQ(line[entry_ * shape.columns + entry_ - 1], std::byte{0xff});
    }
    matrix::Matrix tiled(shape);
    for (int row = 0; row < shape.tile_rows(); ++row) tiled.rows[row] = host_.rows().row(row);
    return dense_of(tiled);
  }

  const std::int64_t leading;

 private:
  DenseRows host_;
  std::size_t entry_;
  std::size_t offset_;
  Buffer<std::byte> gpu_;
};

enum class Path : std::uint8_t { best, portable, unaligned };

Computed multiply_on_gpu(Hardware& hardware, const Dense& a, const Dense& b, double tau, int tile,
                         Precision precision, Path path) {
  const bool aligned = path != Path::unaligned;
  const PaddedMatrix on_a(hardware, a, precision, aligned);
  const PaddedMatrix on_b(hardware, b, precision, aligned);
  const PaddedMatrix on_c(hardware, a.rows, b.columns, matrix::of_sums(precision), aligned);
  const spamm::Product product{a.rows,
                               b.columns,
                               a.columns,
                               on_a.data(),
                               on_a.leading,
                               on_b.data(),
                               on_b.leading,
                               on_c.data(),
                               on_c.leading,
                               tau,
                               tile,
                               precision,
                               path == Path::portable};
  const Buffer<std::byte> workspace(hardware, Memory::device, spamm::gpu_workspace_bytes(product));
  gpu::check(cudaMemset(workspace.data(), 0xff, workspace.bytes()));
  const auto report = spamm::multiply_on_gpu(product, workspace.data(), workspace.bytes(), nullptr);
  Computed result{on_c.read()};
  gpu::check(cudaMemcpy(&result.kept, report.kept_products, sizeof result.kept, cudaMemcpyDefault));

  static const bool is_hopper = hardware.survey().gpus.front().compute_capability == "9.0";
  EXPECT_EQ(report.used_hopper_path,
            is_hopper && path == Path::best && precision >= Precision::tf32 && tile >= 32);
  return result;
}

}  // namespace

class SpammPaths : public OnGpu, public testing::WithParamInterface<std::tuple<Precision, int>> {};

TEST_P(SpammPaths, AgreeWithPlainSpamm) {
  const auto [precision, tile] = GetParam();
  EXPECT_TRUE(agrees_with_plain_spamm(
      tile, precision == Precision::fp64 ? DBL_EPSILON : FLT_EPSILON, 3,
      [&](const Dense& a, const Dense& b, double tau, int path) {
        return multiply_on_gpu(*hardware, a, b, tau, tile, precision, static_cast<Path>(path));
      }));
}

INSTANTIATE_TEST_SUITE_P(All, SpammPaths,
                         testing::Combine(testing::Values(Precision::fp32, Precision::fp64,
                                                          Precision::tf32, Precision::fp16,
                                                          Precision::bf16),
                                          testing::Values(16, 32, 64, 128)),
                         [](const auto& test) {
                           const auto precision = static_cast<std::size_t>(std::get<0>(test.param));
                           return std::string(matrix::precision_names.at(precision)) + "_" +
                                  std::to_string(std::get<1>(test.param));
                         });

TEST_F(OnGpu, SpammNormsNeitherUnderflowNorOverflow) {
  for (const auto& [precision, exponent] :
       {std::pair(Precision::fp32, 100), std::pair(Precision::bf16, 100),
        std::pair(Precision::fp64, 900), std::pair(Precision::fp16, 15)}) {
    const auto filled = [](double entry) {
      return Dense{256, 256, std::vector<double>(std::size_t{256} * 256, entry)};
    };
    const auto tiny = filled(std::ldexp(1, -exponent));
    const auto huge = filled(std::ldexp(1, exponent));
    const auto kept = multiply_on_gpu(*hardware, tiny, huge, 1023.9, 32, precision, Path::best);
    EXPECT_EQ(kept.kept, 512);
    EXPECT_EQ(kept.c.at(255, 0), 256);
    EXPECT_EQ(multiply_on_gpu(*hardware, tiny, huge, 1024.1, 32, precision, Path::best).kept, 0);
  }
}

TEST_F(OnGpu, SpammTimesCusparseOnSparseInput) {
  const ScratchFolder folder;
  const auto path = folder.write("laplacian.mtx", laplacian_file(45));
  for (const auto* precision : {"fp32", "fp64", "fp16"}) {
    const auto run =
        run_experiment("spamm", {{"a", path}, {"precision", precision}, {"explore", "off"}}, 0);
    ASSERT_TRUE(is_verified(run)) << precision;
    std::string notes;
    for (const auto& note : run.notes) notes += in_english(note.text) + "\n";
    ASSERT_GT(metric_of(run, "sparse_ms"), 0) << notes;
    EXPECT_EQ(chart_of(run, "methods").series.at(1).points.at(0).y, metric_of(run, "sparse_ms"));
  }
}

TEST_F(OnGpu, SpammDrawsOneTimeForEachQuantity) {
  const auto run = run_experiment("spamm", {}, 0);
  ASSERT_TRUE(is_verified(run));
  const auto& ladder = chart_of(run, "ladder").series;
  EXPECT_EQ(ladder.at(2).points.at(0).y, metric_of(run, "time_ms"));
  EXPECT_EQ(ladder.back().points.at(0).y, metric_of(run, "dense_ms"));
  EXPECT_EQ(chart_of(run, "tiles").series.at(0).points.at(0).y, metric_of(run, "dense_ms"));
}

TEST_F(OnGpu, SpammOffersFp32WhereFp16Underflows) {
  const auto run = run_experiment(
      "spamm",
      {{"n", "100"}, {"scale", "1e-9"}, {"tau", "0"}, {"precision", "fp16"}, {"explore", "off"}},
      0);
  EXPECT_EQ(run.end.status, Status::done);
  EXPECT_FALSE(run.end.verified);
  EXPECT_THAT(in_english(run.sentence()), HasSubstr("use fp32 and τ = 0"));
}

TEST(SpammArguments, AreCheckedBeforeAnyLaunch) {
  EXPECT_THROW(spamm::gpu_workspace_bytes({.m = 0, .n = 1, .k = 1}), std::invalid_argument);
  EXPECT_THROW(spamm::gpu_workspace_bytes({.m = 1, .n = 1, .k = 1, .tile = 48}),
               std::invalid_argument);
  EXPECT_THROW(spamm::multiply_on_gpu({.m = 1, .n = 1, .k = 1}, nullptr, 0, nullptr),
               std::invalid_argument);
}

TEST(SpammWorkspace, StaysWithinTheSizeOfAPlusB) {
  for (const int n : {8192, 16384, 32768}) {
    for (const auto precision : {Precision::fp32, Precision::tf32, Precision::fp16}) {
      EXPECT_LE(spamm::gpu_workspace_bytes({.m = n, .n = n, .k = n, .precision = precision}),
                2 * spamm::input_bytes(precision) * n * n);
    }
  }
}

}  // namespace warpscope::test
