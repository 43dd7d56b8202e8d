#include "tests/app/gui/browser.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::test {

class LessonPage : public testing::Test {
 protected:
  void SetUp() override {
    if (!Browser::is_installed()) GTEST_SKIP() << "Chromium is not installed";
    start_application();
  }
  void open(const std::string& arguments) {
    const auto outcome =
        shell(folder, "CUDA_VISIBLE_DEVICES= warpscope lesson -o page.html " + arguments);
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    browser = std::make_unique<Browser>(folder.path("page.html"));
  }
  std::string text() const {
    return browser->evaluate("document.body.innerText").toString().toStdString();
  }
  // The text of the pictures that have loaded and are on show.
  std::string pictures() const {
    const auto svg = browser->evaluate(
        "[...document.images].filter(i => i.offsetParent && i.naturalWidth).map(i => "
        "i.src.split(',')[1])[0]");
    return svg.isString()
               ? text_in_svg(QByteArray::fromBase64(svg.toString().toLatin1()).toStdString())
               : "";
  }

  ScratchFolder folder;
  std::unique_ptr<Browser> browser;
};

TEST_F(LessonPage, StepsAsksRevealsAndSwitchesCharts) {
  ASSERT_NO_FATAL_FAILURE(open("overlap"));
  EXPECT_THAT(pictures(), HasSubstr("Recorded on NVIDIA H100"));
  browser->press("ArrowRight");
  const auto empty_axes = pictures();
  browser->drag("canvas", 60);
  browser->press("ArrowRight");
  EXPECT_GT(pictures().size(), empty_axes.size());
  EXPECT_TRUE(browser
                  ->evaluate("document.querySelector('canvas').getContext('2d').getImageData(0, 0, "
                             "1280, 800).data.some(v => v)")
                  .toBool());

  browser->drag("#next");
  EXPECT_THAT(pictures(), testing::Not(HasSubstr("Stream 7")));
  browser->drag(R"(.control button[value="2"])");
  EXPECT_THAT(pictures(), HasSubstr("Stream 7"));
  browser->press("1");
  EXPECT_THAT(pictures(), testing::Not(HasSubstr("Stream 7")));

  browser->press("PageDown");
  browser->press("PageDown");
  EXPECT_THAT(text(),
              testing::AllOf(HasSubstr("Predict first"), testing::Not(HasSubstr("Three engines"))));
  EXPECT_EQ(pictures(), "");
  browser->drag(".answer");
  browser->press("PageDown");
  EXPECT_THAT(text(), HasSubstr("Three engines"));
  EXPECT_NE(pictures(), "");
  for (int presses = 0; presses < 12; ++presses) browser->press("ArrowRight");
  EXPECT_THAT(text(), HasSubstr("9 / 9"));
  EXPECT_EQ(browser->troubles().join('\n').toStdString(), "");
}

TEST_F(LessonPage, KeepsATeachersTextAsText) {
  const std::string markup = "<img src=x onerror=alert(1)></script>%2";
  folder.write("mine.md", "# " + markup + "\n## " + markup + "\n" + markup +
                              " [link](javascript:alert(1))\n### " + markup + "\n- [x] " + markup);
  ASSERT_NO_FATAL_FAILURE(open("mine.md --language zh"));
  EXPECT_EQ(QString::fromStdString(text()).count(markup.c_str()), 5) << text();
  EXPECT_EQ(browser->evaluate("document.querySelectorAll('img, a').length"), 0);
  EXPECT_THAT(text(), HasSubstr("揭晓"));
  EXPECT_EQ(browser->troubles().join('\n').toStdString(), "");
}

}  // namespace warpscope::test
