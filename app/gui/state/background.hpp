#pragma once

#include <QObject>
#include <QThreadPool>

namespace warpscope::gui {

// Work for the disk, on another thread and in the order in which it was asked for. Destroying this
// waits for it.
class Background : public QObject {
  Q_OBJECT

 public:
  Background() { thread_.setMaxThreadCount(1); }
  void start(std::function<void()> work);

 signals:
  void failed(const QString& why);

 private:
  QThreadPool thread_;
};

}  // namespace warpscope::gui
