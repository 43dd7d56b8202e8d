#include "engine/base/numbers.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

TEST(Text, FillsNamedGapsWithUnits) {
  EXPECT_EQ(in_english(say("{k} streams are {ratio} faster", {{"ratio", 1.2734, "×"}, {"k", 4}})),
            "4 streams are 1.27× faster");
}

TEST(Text, NeverLooksForGapsInAValue) {
  EXPECT_EQ(in_english(say("{file}, {line} {unknown}", {{"file", "{line}.mtx"}, {"line", 3}})),
            "{line}.mtx, 3 {unknown}");
}

TEST(Numbers, AreShownWithThreeDigits) {
  EXPECT_EQ(format_quantity(1 << 20, "B"), "1 MiB");
  EXPECT_EQ(format_quantity(1536, "B"), "1.5 KiB");
  EXPECT_EQ(format_quantity(1023, "B"), "1023 B");
  EXPECT_EQ(format_quantity(0, "B"), "0 B");
  EXPECT_EQ(format_quantity(39.84, "ms"), "39.8 ms");
  EXPECT_EQ(format_quantity(0.0472, "ms"), "47.2 µs");
  EXPECT_EQ(format_quantity(99.97, "GB/s"), "100 GB/s");
  EXPECT_EQ(format_quantity(16777216, ""), "16,777,216");
  EXPECT_EQ(format_quantity(-1234, ""), "-1,234");
  EXPECT_EQ(format_quantity(1.832e-4, ""), "1.83e-4");
}

TEST(Numbers, ExactTextReadsBackTheSame) {
  for (const double value : {0.0, 1e-4, 1.113482, 0.1 + 0.2, -1e300, 5e-324, 123456789.0}) {
    EXPECT_EQ(parse_number(format_exact(value)), value);
  }
  for (const double bytes : {4.0, 1000004.0, 256 * mib, 1e9, 1024 * gib}) {
    EXPECT_EQ(parse_bytes(format_exact_bytes(bytes)), bytes);
  }
}

TEST(Numbers, SizesTakeBinaryAndDecimalUnits) {
  EXPECT_EQ(parse_bytes("64MiB"), 64 * mib);
  EXPECT_EQ(parse_bytes(" 1.5 gib "), 1.5 * gib);
  EXPECT_EQ(parse_bytes("2kB"), 2000);
  EXPECT_EQ(parse_bytes("1GB"), 1e9);
  EXPECT_EQ(parse_bytes("1e6"), 1e6);
  for (const auto* bad : {"", "MiB", "1M", "1,5 MiB", "nan", "inf", "0x10"})
    EXPECT_FALSE(parse_bytes(bad)) << bad;
}

TEST(Text, HoldsNoNumberThatAFileCouldNot) {
  EXPECT_EQ(in_english({"{ratio}", {{"ratio", HUGE_VAL, "×"}}}), "–");
}

}  // namespace warpscope::test
