// Squares a matrix whose entries shrink away from the diagonal, and skips the tiles that add
// little.
#include <cmath>
#include <iostream>
#include <vector>
#include <warpscope/spamm.hpp>

int main() {
  constexpr int n = 1024;
  std::vector<float> a;
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column)
      a.push_back(static_cast<float>(std::pow(0.9, std::abs(row - column))));
  }
  std::vector<float> c(a.size());

  warpscope::spamm::Product product;
  product.m = product.n = product.k = n;
  product.lda = product.ldb = product.ldc = n;
  product.a = product.b = a.data();
  product.c = c.data();
  product.tau = 1e-4;
  const auto kept = warpscope::spamm::multiply_on_cpu(product);
  std::cout << "Kept " << kept << " tile products. C(0,0) = " << c[0] << '\n';
}
