#pragma once

#include <QJsonObject>
#include <QProcess>

#include "tests/support/files.hpp"

namespace warpscope::test {

// Headless Chromium on one local page, driven over its debugging pipe.
class Browser {
 public:
  static bool is_installed();
  explicit Browser(const std::string& page);
  ~Browser();
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;

  QJsonValue evaluate(const QString& script);
  void press(const QString& key);
  // Across the first visible element that the selector finds. With a `reach` of 0 it is a click.
  void drag(const QString& selector, int reach = 0);
  // Script errors, refusals of the page's own policy, and requests for anything but the page.
  const QStringList& troubles() const { return troubles_; }

 private:
  QJsonObject call(const QString& method, const QJsonObject& values = {});
  void note(const QJsonObject& event);

  ScratchFolder profile_;
  QProcess process_;
  QByteArray unread_;
  QString session_;
  int last_id_ = 0;
  QStringList troubles_;
};

}  // namespace warpscope::test
