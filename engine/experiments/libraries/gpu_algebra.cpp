#include <numbers>

#include "engine/experiments/libraries/gpu_parts.hpp"
#include "engine/gpu/cublas.hpp"
#include "engine/gpu/cusolver.hpp"

namespace warpscope::experiments::libraries {
namespace {

std::vector<double> times_vector(const std::vector<double>& matrix,
                                 const std::vector<double>& vector) {
  std::vector<double> product(matrix.size() / vector.size());
  for (std::size_t column = 0; column < vector.size(); ++column) {
    for (std::size_t row = 0; row < product.size(); ++row)
      product[row] += matrix[column * product.size() + row] * vector[column];
  }
  return product;
}

// C (m × m) = A (m × k) · B (k × m), column-major. The entries are small whole numbers, so A(Bx)
// must equal Cx exactly.
Samples time_product(Context& context, gpu::Cublas& cublas, int m, int k, std::vector<double>& c) {
  std::vector<double> a(static_cast<std::size_t>(m) * k);
  auto b = a;
  for (std::size_t index = 0; index < a.size(); ++index) {
    a[index] = static_cast<double>(index % 7);
    b[index] = static_cast<double>(index % 11);
  }
  std::vector<double> probe(m);
  for (int index = 0; index < m; ++index) probe[index] = 1 + index * 37 % 101;
  const auto a_on_gpu = gpu::uploaded(context.hardware(), a);
  const auto b_on_gpu = gpu::uploaded(context.hardware(), b);
  const Buffer<double> c_on_gpu(context.hardware(), Memory::device,
                                static_cast<std::size_t>(m) * m);
  // A column-major AB is a row-major BA.
  const spamm::Product product{.m = m,
                               .n = m,
                               .k = k,
                               .a = b_on_gpu.data(),
                               .lda = k,
                               .b = a_on_gpu.data(),
                               .ldb = m,
                               .c = c_on_gpu.data(),
                               .ldc = m,
                               .precision = spamm::Precision::fp64};
  const Variant variant{
      "cuBLAS", [&] { gpu::poison(c_on_gpu); },
      [&] { return gpu::milliseconds_until_idle([&] { cublas.multiply(product, nullptr); }); },
      [&] {
        c = gpu::downloaded(c_on_gpu);
        return times_vector(c, probe) == times_vector(a, times_vector(b, probe));
      },
      static_cast<double>(a_on_gpu.bytes() + b_on_gpu.bytes() + c_on_gpu.bytes())};
  return measure(context, {variant}, brief("cuBLAS", 0.35))[0];
}

// The matrix is tridiagonal and Hermitian, with i below its diagonal and −i above. Its eigenvalues
// are 2 cos(kπ / (n + 1)).
Samples time_eigenvalues(Context& context, gpu::Cusolver& cusolver, int n,
                         std::vector<double>& values) {
  std::vector<std::complex<double>> matrix(static_cast<std::size_t>(n) * n);
  for (int column = 0; column + 1 < n; ++column) matrix[column * n + column + 1] = {0, 1};
  const auto on_gpu = gpu::uploaded(context.hardware(), matrix);
  const Buffer<std::complex<double>> workspace(context.hardware(), Memory::device,
                                               cusolver.workspace_size(n));
  const Buffer<double> found(context.hardware(), Memory::device, n);
  const Buffer<int> info(context.hardware(), Memory::device, 1);
  const Variant variant{
      "cuSOLVER", [&] { gpu::poison(found); },
      [&] {
        gpu::copy(on_gpu.data(), matrix.data(), matrix.size());
        return gpu::milliseconds_until_idle(
            [&] { cusolver.eigenvalues(on_gpu.data(), n, found.data(), workspace, info.data()); });
      },
      [&] {
        values = gpu::downloaded(found);
        return gpu::downloaded(info)[0] == 0 &&
               course::holds_for_each_index(context, n, [&](std::size_t index) {
                 return std::abs(values[index] + 2 * std::cos(static_cast<double>(index + 1) *
                                                              std::numbers::pi / (n + 1))) <= 1e-11;
               });
      },
      not_limited_by_cache};
  return measure(context, {variant}, brief("cuSOLVER", 0.6))[0];
}

// A sweep stops once a size takes this long, as the next would take eight times as long.
constexpr double long_enough_ms = 40;

}  // namespace

std::vector<Answer> try_cublas(Context& context) {
  gpu::Cublas cublas;
  std::vector<double> c;
  time_product(context, cublas, 2, 3, c);
  const Answer answer{
      say("A 2 × 3 times a 3 × 2, each holding 0 to 5 by columns"),
      say("rows ({a}, {b}) and ({c}, {d})", {{"a", c[0]}, {"b", c[2]}, {"c", c[1]}, {"d", c[3]}})};
  auto chart = speed_chart("gemm", say("cuBLAS: matrix product in double"), 0, say("Side"),
                           course::log_axis(say("Speed"), "TFLOP/s"), {{"cublas", say("cuBLAS")}});
  for (int n = 32; n <= 4096; n *= 2) {
    const auto times = time_product(context, cublas, n, n, c);
    chart.series[0].points.push_back(course::as_rate(times, 2e-12 * n * n * n).at(n));
    if (times.median > long_enough_ms) break;
  }
  context.send(chart);
  context.send(course::highest("gemm_tflops", say("Product in double"), chart.series[0].points,
                               "TFLOP/s", 2));
  return {answer};
}

std::vector<Answer> try_cusolver(Context& context) {
  gpu::Cusolver cusolver;
  std::vector<double> values;
  time_eigenvalues(context, cusolver, 2, values);
  const Answer answer{say("Eigenvalues of the rows (0, −i) and (i, 0)"),
                      say("{low} and {high}", {{"low", course::with_digits(values[0], 12)},
                                               {"high", course::with_digits(values[1], 12)}})};
  auto chart = speed_chart("eigenvalues", say("cuSOLVER: Hermitian eigenvalues"), 1, say("Side"),
                           course::log_axis(say("Time"), "ms"), {{"cusolver", say("cuSOLVER")}});
  for (int n = 32; n <= 2048; n *= 2) {
    const auto times = time_eigenvalues(context, cusolver, n, values);
    chart.series[0].points.push_back(times.at(n));
    if (n == 512) context.send(times.as_metric("eigenvalues_ms", say("512 eigenvalues"), "ms", 3));
    if (times.median > long_enough_ms) break;
  }
  context.send(chart);
  return {answer};
}

}  // namespace warpscope::experiments::libraries
