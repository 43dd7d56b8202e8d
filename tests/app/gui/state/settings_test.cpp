#include <QSettings>

#include "app/gui/state/settings_file.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::test {

TEST_F(Window, OnlySettingsThatAreDamagedAreSetAside) {
  click("theme");
  const auto path = QSettings().fileName().toStdString();
  gui::set_damaged_settings_aside();
  EXPECT_TRUE(QSettings().value("dark").toBool());

  const std::string damage = "[General\nno key here\n";
  save_file(path, damage);
  gui::set_damaged_settings_aside();
  EXPECT_EQ(read_file(path + ".damaged"), damage);
  EXPECT_FALSE(QSettings().contains("dark"));
  click("theme");
  QSettings().sync();
  EXPECT_EQ(read_file(path), "[General]\ndark=false\n");
}

}  // namespace warpscope::test
