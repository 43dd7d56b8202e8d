#include <fstream>
#include <sstream>

#include "tests/support/matrix_files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

// The files are written, and ours read back, by NumPy and SciPy themselves.
class NumPyFiles : public testing::Test {
 protected:
  void SetUp() override {
    if (!has_scipy()) GTEST_SKIP() << "SciPy is not installed";
  }
  Dense read(const std::string& name) const {
    return read_dense(read_file(folder.path(name)), name);
  }

  // 70 × 36, unsymmetric, with zeros. Every type holds its entries.
  static constexpr auto make_m =
      "m = np.fromfunction(lambda i, j: (3 * i + 7 * j) % 11 * ((i + j) % 3 > 0), (70, 36))\n";
  static Entries entries_of_m() {
    Entries entries;
    for (int i = 0; i < 70; ++i) {
      for (int j = 0; j < 36; ++j) entries.push_back((i + j) % 3 > 0 ? (3 * i + 7 * j) % 11 : 0);
    }
    return entries;
  }

  ScratchFolder folder;
};

TEST_F(NumPyFiles, EveryTypeOrderVersionAndFormatReadsTheSame) {
  std::istringstream names(run_python(folder, std::string(make_m) + R"(
import gzip
def named(name): print(name); return name
for kind in 'f2 f4 f8 i1 i2 i4 i8 u1 u2 u4 u8'.split():
    for end, order in ('<C', '>F'):
        np.save(named(f'{kind}{order}.npy'), np.array(m, dtype=end + kind, order=order))
for version in (1, 2, 3):
    with open(named(f'v{version}.npy'), 'wb') as file: np.lib.format.write_array(file, m, (version, 0))
for kind in 'csr csc coo dia'.split():
    sp.save_npz(named(kind + '.npz'), sp.coo_matrix(m).asformat(kind), compressed=kind != 'csc')
sp.save_npz(named('bsr.npz'), sp.bsr_matrix(m, blocksize=(5, 2)))
c = sp.coo_matrix(m)
twice = (np.tile(c.data / 2, 2), (np.tile(c.row, 2), np.tile(c.col, 2)))
sp.save_npz(named('twice.npz'), sp.coo_matrix(twice, m.shape))
np.savez(named('coords.npz'), format='coo', shape=m.shape, data=c.data, coords=[c.row, c.col])
np.savez_compressed(named('dense.npz'), m)
np.savetxt(named('m.txt.gz'), m, header='made here')
np.savetxt(named('wide.txt'), m, delimiter='\t', encoding='utf-16')
scipy.io.mmwrite(named('array.mtx'), m)
scipy.io.mmwrite(named('sparse.mtx'), c)
text = open('sparse.mtx', 'rb').read()
open(named('members.mtx.gz'), 'wb').write(gzip.compress(text[:999]) + gzip.compress(text[999:]))
open(named('npy.gz'), 'wb').write(gzip.compress(open('v1.npy', 'rb').read()))
)"));
  int count = 0;
  for (std::string name; names >> name; ++count) {
    const auto dense = read(name);
    EXPECT_EQ(dense.columns, 36) << name;
    EXPECT_EQ(dense.entries, entries_of_m()) << name;
  }
  EXPECT_EQ(count, 39);
}

TEST_F(NumPyFiles, LongDoubleIsReadInThisMachinesFormat) {
  const auto digits = run_python(folder, std::string(make_m) + R"(
np.save('little.npy', np.array(m, dtype='<g'))
np.save('big.npy', np.array(m, dtype='>g', order='F'))
print(np.finfo('g').nmant + 1)
)");
  if (std::stoi(digits) != std::numeric_limits<long double>::digits)
    GTEST_SKIP() << "Python runs on another processor than this test";
  EXPECT_EQ(read("little.npy").entries, entries_of_m());
  EXPECT_EQ(read("big.npy").entries, entries_of_m());
}

TEST_F(NumPyFiles, KeepSignsFractionsAndTruthValues) {
  run_python(folder,
             "np.save('half.npy', np.array([[-1.5, 2**-24]], 'f2'))\n"
             "np.save('signed.npy', np.array([-3, 2], '>i2'))\n"
             "np.save('truth.npy', np.array([[True, False]]))");
  EXPECT_EQ(read("half.npy").entries, (Entries{-1.5, 0x1p-24}));
  EXPECT_EQ(read("signed.npy").entries, (Entries{-3, 2}));
  EXPECT_EQ(read("truth.npy").entries, (Entries{1, 0}));
}

TEST_F(NumPyFiles, RefusalsNameTheCause) {
  run_python(folder, std::string(make_m) + R"(
import gzip, tarfile, zipfile
def change(name, to, edit): open(to, 'wb').write(edit(open(name, 'rb').read()))
np.save('complex.npy', m + 1j)
np.save('cube.npy', np.ones((2, 3, 4)))
np.save('words.npy', np.array([['a']]))
np.save('records.npy', np.zeros((2, 2), [('x', 'f4')]))
np.save('m.npy', m)
change('m.npy', 'short.npy', lambda data: data[:-16])
change('m.npy', 'huge.npy', lambda data: data.replace(b'(70, 36), }      ', b'(70000000, 36), }'))
change('m.npy', 'cut.npy.gz', lambda data: gzip.compress(data)[:-20])
change('m.npy', 'flipped.npy.gz', lambda data: gzip.compress(data)[:-8] + bytes(8))
sp.save_npz('complex.npz', sp.csr_matrix(m + 1j))
sp.save_npz('m.npz', sp.csr_matrix(m), compressed=False)
change('m.npz', 'cut.npz', lambda data: data[:2000])
change('m.npz', 'flipped.npz', lambda data: data[:400] + bytes([data[400] ^ 1]) + data[401:])
np.savez('outside.npz', format='coo', shape=(2, 2), data=[1], row=[0], col=[2])
np.savez('pointers.npz', format='csr', shape=(2, 2), data=[1], indices=[0], indptr=[0, 1, 5])
np.savez('two.npz', m, m)
with zipfile.ZipFile('book.xlsx', 'w') as book: book.writestr('xl/workbook.xml', '')
with tarfile.open('m.tar.gz', 'w:gz') as archive: archive.add('m.npy')
)");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"complex.npy", "the entries are complex"},
      {"cube.npy", "has 3 dimensions (2 × 3 × 4)"},
      {"words.npy", "the type \"<U1\""},
      {"records.npy", "records with named fields"},
      {"short.npy", "cut off after 2,518 of 2,520 entries"},
      {"huge.npy", "70000000 × 36, and each side must be from 1 to 262,144"},
      {"cut.npy.gz", "the gzip data is cut off"},
      {"flipped.npy.gz", "the gzip data is damaged"},
      {"complex.npz", "the entries are complex"},
      {"cut.npz", "damaged or cut off"},
      {"flipped.npz", "damaged or cut off"},
      {"outside.npz", "the index (0, 2), counted from 0, is outside the 2 × 2 matrix"},
      {"pointers.npz", "\"indptr\" does not fit"},
      {"two.npz", "several arrays"},
      {"book.xlsx", "save it as CSV"},
      {"m.tar.gz", "Unpack it"}};
  for (const auto& [name, message] : cases) {
    EXPECT_THAT(refusal_of([&, &name = name] { read(name); }), HasSubstr(message));
  }
}

TEST_F(NumPyFiles, ASavedProductReadsBackInTheUsersOrder) {
  run_python(folder, R"(
random = np.random.default_rng(1)
order = random.permutation(300)
np.save('a.npy', sp.diags([random.normal(size=300 - abs(k)) for k in (-2, 0, 1)], (-2, 0, 1)).toarray()[order][:, order])
np.save('b.npy', random.normal(size=(300, 45)))
)");
  const auto outcome =
      shell(folder,
            "set -e; run='warpscope-cli run spamm --device cpu --explore off --a a.npy --tau 0 "
            "--reorder rcm'\n"
            "$run --save-product aa.npy; $run --b b.npy --precision fp64 --save-product ab.MTX");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(run_python(folder, R"(
a, b, aa = np.load('a.npy'), np.load('b.npy'), np.load('aa.npy')
print(aa.dtype, abs(aa - a @ a).max() < 1e-5, abs(scipy.io.mmread('ab.MTX').toarray() - a @ b).max() < 1e-13)
)"),
            "float32 True True\n");
}

TEST_F(NumPyFiles, TheDensityInANonOrthogonalBasisIsThatOfTheGeneralisedProblem) {
  run_python(folder, R"(
random = np.random.default_rng(2)
h = random.normal(size=(90, 90)) * 0.7 ** abs(np.subtract.outer(range(90), range(90)))
np.save('h.npy', h + h.T + np.diag([-9, 9, 9] * 30))
np.save('s.npy', 0.4 ** abs(np.subtract.outer(range(90), range(90))))
)");
  const auto outcome =
      shell(folder,
            "warpscope-cli run purification --device cpu --a h.npy --overlap s.npy --occupied 30 "
            "--tau 0 --precision fp64 --save-density p.npy -o r.json");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(run_python(folder, R"(
import json, scipy.linalg
values, vectors = scipy.linalg.eigh(np.load('h.npy'), np.load('s.npy'))
energy = json.load(open('r.json'))['runs'][0]['metrics']['band_energy']['value']
print(abs(energy - values[:30].sum()) < 1e-9, abs(np.load('p.npy') - vectors[:, :30] @ vectors[:, :30].T).max() < 1e-10)
)"),
            "True True\n");
}

TEST(MatrixFiles, PublicSamplesGiveTheirListedValues) {
  if (sample("matrices/index.tsv").empty()) GTEST_SKIP() << "the public samples are absent";
  std::ifstream index(sample("matrices/index.tsv"));
  std::string line;
  std::getline(index, line);
  int files = 0;
  for (; std::getline(index, line); ++files) {
    std::string name;
    std::string shape;
    double norm = 0;
    double checksum = 0;
    const bool is_readable =
        !(std::istringstream(line) >> name >> shape >> norm >> checksum).fail();
    SCOPED_TRACE(name);
    const auto bytes = read_file(sample("matrices/" + name));
    if (!is_readable) {
      EXPECT_THAT(refusal_of([&] { read_dense(bytes, name); }),
                  testing::ContainsRegex("complex|3 dimensions"));
      continue;
    }
    const auto dense = read_dense(bytes, name);
    double sum = 0;
    for (int row = 0; row < dense.rows; ++row) {
      for (int column = 0; column < dense.columns; ++column)
        sum += dense.at(row, column) * (row + 1) * (2 * column + 1);
    }
    EXPECT_EQ(std::to_string(dense.rows) + "x" + std::to_string(dense.columns), shape);
    EXPECT_NEAR(spamm::frobenius_norm(dense.entries), norm, 1e-12 * norm);
    EXPECT_NEAR(sum, checksum, 1e-11 * std::abs(checksum));
  }
  EXPECT_GE(files, 13);
}

}  // namespace warpscope::test
