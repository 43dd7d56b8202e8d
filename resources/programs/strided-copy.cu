// Each thread doubles one float. Change the two constants, or anything else.
#include <cstdio>

constexpr int STRIDE = 8;  // slider 1..32
constexpr int OFFSET = 0;  // slider 0..32
constexpr int N = 1 << 14;

__global__ void double_each(float* out, const float* in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    float value = in[i];
    out[i * STRIDE + OFFSET] = 2 * value;
  }
}

int main() {
  constexpr int SIZE = N * STRIDE + OFFSET;
  static float in[N], out[SIZE];
  for (int i = 0; i < N; ++i) in[i] = i;

  float *d_in, *d_out;
  cudaMalloc(&d_in, sizeof in);
  cudaMalloc(&d_out, sizeof out);
  cudaMemcpy(d_in, in, sizeof in, cudaMemcpyHostToDevice);
  cudaMemset(d_out, 0, sizeof out);
  double_each<<<N / 256, 256>>>(d_out, d_in, N);
  cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost);
  cudaFree(d_in);
  cudaFree(d_out);

  int wrong = 0;
  for (int i = 0; i < N; ++i) wrong += out[i * STRIDE + OFFSET] != 2 * in[i];
  printf("Doubled %d floats, %d wrong.\n", N, wrong);
  return wrong != 0;
}
