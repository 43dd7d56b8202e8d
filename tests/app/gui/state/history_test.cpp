#include <QMessageBox>

#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::test {

class WindowHistory : public Window {
 protected:
  void SetUp() override {
    Window::SetUp();
    open_page("Overlap, modelled");
    wait_for_run();
    window.reset();
    before = stored();
    start(false);
  }
  std::size_t stored() const { return compare::History(path, {}).entries().size(); }
  bool banner_says(const char* words) const {
    return std::ranges::any_of(window->findChildren<QLabel*>(), [&](const QLabel* one) {
      return one->isVisible() && one->text().contains(words);
    });
  }

  std::string path = folder.path("warpscope/history.sqlite");
  std::size_t before = 0;
};

TEST_F(WindowHistory, SaysWhereADamagedFileWent) {
  std::filesystem::resize_file(path, 5000);
  open_page("Overlap, modelled");
  wait_until([&] { return window->findChild<QMessageBox*>() != nullptr; });
  auto* box = window->findChild<QMessageBox*>();
  EXPECT_THAT(box->text().toStdString(), HasSubstr("The damaged file is now " + path + ".damaged"));
  screenshot("history-damaged", box);
}

TEST_F(WindowHistory, StoresARunAfterALockAndOnClosing) {
  const sqlite::Database other(path, sqlite::Database::Access::read_write);
  const auto rows = [&] {
    std::size_t count = 0;
    other.each_row("SELECT id FROM runs", {}, [&](const sqlite::Row&) { ++count; });
    return count;
  };
  other.execute("BEGIN EXCLUSIVE");
  open_page("Overlap, modelled");
  wait_for_run();
  wait_until([&] { return banner_says("locked the history"); });
  screenshot("history-locked");
  other.execute("COMMIT");
  wait_until([&] { return banner_says("free again"); });
  const auto after = rows();
  EXPECT_GT(after, before);

  other.execute("BEGIN EXCLUSIVE");
  click("run");
  wait_until([&] { return banner_says("locked the history"); });
  other.execute("COMMIT");
  window.reset();
  EXPECT_EQ(rows(), after + 1);
}

}  // namespace warpscope::test
