#pragma once

#include <QObject>

#include "engine/client/client.hpp"

namespace warpscope::gui {

// A machine that can run experiments.
struct Host {
  QString name;
  QString prefix;                // empty for this one
  std::optional<Survey> survey;  // as it last was
  bool is_remembered = false;
  bool is_connected = false;
  Text waiting;  // while it connects or queues
  Text trouble;
  std::unique_ptr<Client> client;
};

// This machine, and the others that the user has added. A connection stays up until it is ended
// here.
class Hosts : public QObject {
  Q_OBJECT

 public:
  Hosts(std::vector<std::string> engine_command, std::function<void()> wake);

  const std::vector<Host>& all() const { return hosts_; }
  int current_index() const { return current_; }
  const Host& current() const { return hosts_.at(current_); }
  void select(int index) { current_ = index; }

  // Connects, and returns its index. One with a name is remembered once it has answered.
  int add(const QString& name, const QString& prefix);
  // These two are for a host other than the current one.
  void disconnect_from(int index);
  void forget(int index);

  int submit(Request request, const Description* description);
  void stop();
  // This machine's catalogue, and what concerns the current host.
  std::vector<Message> take_mail();

 signals:
  void changed();

 private:
  Client& client_of(Host& host);
  void note(Host& host, const Message& letter);

  std::function<void()> wake_;
  std::vector<Host> hosts_;
  int current_ = 0;
  int last_id_ = 0;
};

}  // namespace warpscope::gui
