#include "tests/app/gui/browser.hpp"

#include <unistd.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QThread>

namespace warpscope::test {

bool Browser::is_installed() { return !QStandardPaths::findExecutable("chromium").isEmpty(); }

Browser::Browser(const std::string& page) {
  // Its sandbox cannot start as root, and the page is our own.
  process_.start(
      "sh",
      {"-c", R"(exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1)", "sh",
       geteuid() == 0 ? "--no-sandbox" : "--no-first-run", "--headless", "--disable-gpu",
       "--no-first-run", "--disable-background-networking", "--disable-component-update",
       "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND", "--window-size=1280,800",
       "--remote-debugging-pipe", "--user-data-dir=" + QString::fromStdString(profile_.path())});
  const auto target = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
  session_ = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})
                 .value("sessionId")
                 .toString();
  for (const auto* part : {"Runtime.enable", "Log.enable", "Network.enable"}) call(part);
  call("Page.navigate", {{"url", "file://" + QString::fromStdString(page)}});
  while (!evaluate("location.protocol == 'file:' && document.readyState == 'complete'").toBool())
    QThread::msleep(20);
}

Browser::~Browser() {
  process_.closeWriteChannel();
  process_.waitForFinished();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& values) {
  QJsonObject request{{"id", ++last_id_}, {"method", method}, {"params", values}};
  if (!session_.isEmpty()) request["sessionId"] = session_;
  process_.write(QJsonDocument(request).toJson(QJsonDocument::Compact).append('\0'));
  while (true) {
    while (!unread_.contains('\0')) {
      if (!process_.waitForReadyRead(60000)) throw std::runtime_error("Chromium did not answer");
      unread_ += process_.readAll();
    }
    const auto end = unread_.indexOf('\0');
    const auto message = QJsonDocument::fromJson(unread_.left(end)).object();
    unread_.remove(0, end + 1);
    if (message["id"] == last_id_) return message["result"].toObject();
    note(message);
  }
}

void Browser::note(const QJsonObject& event) {
  const auto url = event["params"]["request"]["url"].toString();
  if (event["method"] == "Runtime.exceptionThrown" || event["method"] == "Log.entryAdded" ||
      !(url.isEmpty() || url.startsWith("data:") || event["params"]["type"] == "Document"))
    troubles_ << QJsonDocument(event).toJson().left(600);
}

QJsonValue Browser::evaluate(const QString& script) {
  return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})
      .value("result")["value"];
}

void Browser::press(const QString& key) {
  call("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"key", key}});
}

void Browser::drag(const QString& selector, int reach) {
  const auto centre =
      evaluate("{const one = [...document.querySelectorAll('" + selector +
               "')].find(e => e.offsetParent); one.scrollIntoView(); const box = "
               "one.getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2]}");
  for (const auto& [type, shift] :
       {std::pair("mousePressed", 0), {"mouseMoved", reach}, {"mouseReleased", reach}}) {
    call("Input.dispatchMouseEvent", {{"type", type},
                                      {"x", centre[0].toDouble() + shift},
                                      {"y", centre[1]},
                                      {"button", "left"},
                                      {"buttons", 1},
                                      {"clickCount", 1}});
  }
}

}  // namespace warpscope::test
