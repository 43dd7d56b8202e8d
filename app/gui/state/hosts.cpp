#include "app/gui/state/hosts.hpp"

#include <QSettings>

namespace warpscope::gui {
namespace {

std::vector<Host> remembered_hosts() {
  std::vector<Host> hosts;
  QSettings settings;
  const int count = std::min(settings.beginReadArray("machines"), 100);
  for (int index = 0; index < count; ++index) {
    settings.setArrayIndex(index);
    Survey survey;
    for (const auto& name : settings.value("cards").toStringList())
      survey.gpus.push_back({static_cast<int>(survey.gpus.size()), name.toStdString()});
    if (const auto prefix = settings.value("prefix").toString().trimmed(); !prefix.isEmpty())
      hosts.push_back({settings.value("name").toString(), prefix, survey, true});
  }
  return hosts;
}

// Only this host's entry changes, as another window may have added its own.
void update_entry(const Host& changed) {
  QSettings().sync();
  auto hosts = remembered_hosts();
  auto entry = std::ranges::find(hosts, changed.prefix, &Host::prefix);
  if (entry == hosts.end()) entry = hosts.emplace(entry);
  *entry = {changed.name, changed.prefix, changed.survey, changed.is_remembered};
  QSettings settings;
  settings.remove("machines");
  settings.beginWriteArray("machines");
  for (int index = 0; const auto& host : hosts) {
    if (!host.is_remembered || !host.survey) continue;
    QStringList gpus;
    for (const auto& gpu : host.survey->gpus) gpus << QString::fromStdString(gpu.name);
    settings.setArrayIndex(index++);
    settings.setValue("name", host.name);
    settings.setValue("prefix", host.prefix);
    settings.setValue("cards", gpus);
  }
  settings.endArray();
}

}  // namespace

Hosts::Hosts(std::vector<std::string> engine_command, std::function<void()> wake)
    : wake_(std::move(wake)) {
  hosts_.push_back({.client = std::make_unique<Client>(std::move(engine_command), wake_)});
  std::ranges::move(remembered_hosts(), std::back_inserter(hosts_));
}

Client& Hosts::client_of(Host& host) {
  if (!host.client) host.client = std::make_unique<Client>(Via{host.prefix.toStdString()}, wake_);
  return *host.client;
}

int Hosts::add(const QString& name, const QString& prefix) {
  auto host = std::ranges::find(hosts_, prefix.trimmed(), &Host::prefix);
  if (host == hosts_.end()) host = hosts_.insert(host, {prefix.trimmed(), prefix.trimmed()});
  if (!name.isEmpty()) host->name = name;
  host->is_remembered |= !name.isEmpty();
  host->trouble = {};
  host->client ? host->client->start_again() : static_cast<void>(client_of(*host));
  if (host->is_connected && host->is_remembered) update_entry(*host);
  emit changed();
  return static_cast<int>(host - hosts_.begin());
}

void Hosts::disconnect_from(int index) {
  auto& host = hosts_.at(index);
  host.client.reset();
  host.is_connected = false;
  host.waiting = {};
  emit changed();
}

void Hosts::forget(int index) {
  update_entry({.prefix = hosts_.at(index).prefix});
  hosts_.erase(hosts_.begin() + index);
  if (current_ > index) --current_;
  emit changed();
}

int Hosts::submit(Request request, const Description* description) {
  request.id = ++last_id_;
  return client_of(hosts_.at(current_)).submit(std::move(request), description);
}

void Hosts::stop() {
  if (current().client) current().client->stop();
}

std::vector<Message> Hosts::take_mail() {
  std::vector<Message> mail;
  for (auto& host : hosts_) {
    for (auto& letter : host.client ? host.client->take_mail() : std::vector<Message>()) {
      note(host, letter);
      if (&host == &current() || std::holds_alternative<Catalogue>(letter))
        mail.push_back(std::move(letter));
    }
  }
  return mail;
}

void Hosts::note(Host& host, const Message& letter) {
  const auto* report = std::get_if<Report>(&letter);
  const auto* end = report ? std::get_if<End>(&report->record) : nullptr;
  const auto* progress =
      report && report->request == 0 ? std::get_if<Progress>(&report->record) : nullptr;
  if (const auto* survey = std::get_if<Survey>(&letter)) {
    host.survey = *survey;
    host.is_connected = true;
    host.waiting = host.trouble = {};
    if (host.is_remembered) update_entry(host);
  } else if (progress) {
    host.is_connected = false;
    host.waiting = progress->stage;
  } else if (end && end->status == Status::failed &&
             (report->request == 0 || (!host.is_connected && !end->bad_input))) {
    host.is_connected = false;
    host.waiting = {};
    host.trouble = end->reason;
  } else {
    return;
  }
  QMetaObject::invokeMethod(this, &Hosts::changed, Qt::QueuedConnection);
}

}  // namespace warpscope::gui
