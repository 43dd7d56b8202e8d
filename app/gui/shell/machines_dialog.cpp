#include "app/gui/shell/machines_dialog.hpp"

#include <QFormLayout>

#include "app/gui/text/translation.hpp"

namespace warpscope::gui {

MachinesDialog::MachinesDialog(QWidget& parent, Session& session)
    : QDialog(&parent),
      session_(session),
      note_(make_label(13)),
      test_(make_button(tr("Connect"), "connect", "main")),
      use_(make_button(tr("Use it"), "useMachine")),
      disconnect_(make_button(tr("Disconnect"), "disconnect")),
      forget_(make_button(tr("Forget"), "forget")) {
  setObjectName("machinesDialog");
  setWindowTitle(tr("Other machines"));
  setAttribute(Qt::WA_DeleteOnClose);
  auto* help = make_label(13, QFont::Normal, "muted");
  help->setText(tr(
      "Give a command that reaches a machine with warpscope-cli on it, such as \"ssh gpu-box\" or "
      "\"ssh login srun --gres=gpu:1\". Warpscope opens no port and keeps no password."));
  prefix_->setObjectName("prefix");
  prefix_->setPlaceholderText("ssh HOST");
  name_->setObjectName("machineName");
  list_->setObjectName("machines");
  list_->setAccessibleName(tr("Other machines"));
  note_->setObjectName("note");
  note_->setMinimumHeight(72);
  note_->setAlignment(Qt::AlignTop);
  note_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  for (auto* label : {help, note_}) label->setWordWrap(true);
  test_->setDefault(true);
  auto* close = make_button(tr("Close"), "close");
  auto* naming = new QHBoxLayout;
  naming->addWidget(name_);
  naming->addWidget(test_);
  name_->setAccessibleName(tr("Name"));
  auto* buttons = new QHBoxLayout;
  for (auto* button : {use_, disconnect_, forget_, close}) buttons->addWidget(button);
  buttons->insertStretch(3);
  auto* form = new QFormLayout(this);
  form->setContentsMargins(16, 16, 16, 14);
  form->setSpacing(9);
  form->addRow(help);
  form->addRow(tr("Command"), prefix_);
  form->addRow(tr("Name"), naming);
  form->addRow(list_);
  form->addRow(note_);
  form->addRow(buttons);
  resize(620, 420);

  connect(prefix_, &QLineEdit::textChanged, this, [this](const QString& prefix) {
    const auto words = prefix.simplified().split(' ');
    name_->setPlaceholderText(words.size() == 2 ? words.back() : prefix.simplified());
    show_chosen();
  });
  connect(test_, &QPushButton::clicked, this, &MachinesDialog::test);
  connect(use_, &QPushButton::clicked, this, [this] {
    session_.move_to(chosen());
    accept();
  });
  connect(disconnect_, &QPushButton::clicked, this, [this] { leave(chosen()); });
  connect(forget_, &QPushButton::clicked, this, [this] {
    leave(chosen());
    session_.hosts().forget(chosen());
  });
  connect(close, &QPushButton::clicked, this, &QDialog::reject);
  connect(list_, &QListWidget::currentRowChanged, this, &MachinesDialog::show_chosen);
  connect(&session.hosts(), &Hosts::changed, this, &MachinesDialog::show_hosts);
  show_hosts();
}

// A previous entry that never connected is replaced by this attempt.
void MachinesDialog::test() {
  auto& hosts = session_.hosts();
  if (const int last = static_cast<int>(hosts.all().size()) - 1;
      last > 0 && last != hosts.current_index() && !hosts.all()[last].survey)
    hosts.forget(last);
  const int host = hosts.add(
      name_->text().trimmed().isEmpty() ? name_->placeholderText() : name_->text().trimmed(),
      prefix_->text());
  list_->setCurrentRow(host - 1);
}

void MachinesDialog::leave(int host) {
  if (host == session_.hosts().current_index()) session_.move_to(0);
  session_.hosts().disconnect_from(host);
}

void MachinesDialog::show_hosts() {
  const int row = list_->currentRow();
  const QSignalBlocker quiet(list_);
  list_->clear();
  for (const auto& host : session_.hosts().all()) {
    if (!host.prefix.isEmpty())
      list_->addItem(host.name + "  ·  " + host.prefix +
                     (host.is_connected ? "  ·  " + tr("connected") : QString()));
  }
  list_->setCurrentRow(std::min(std::max(row, 0), list_->count() - 1));
  show_chosen();
}

void MachinesDialog::show_chosen() {
  const auto& host = session_.hosts().all().at(chosen());
  const bool is_other = chosen() > 0;
  QStringList gpus;
  for (const auto& gpu : host.survey.value_or(Survey()).gpus)
    gpus << QString::fromStdString(gpu.name);
  const auto found = gpus.isEmpty() ? translated(host.survey.value_or(Survey()).why_none)
                                    : tr("Its GPUs: %1").arg(gpus.join(", "));
  const auto state = host.trouble.empty() ? host.waiting : host.trouble;
  note_->setText(!is_other ? QString() : (state.empty() ? found : translated(state)).left(600));
  restyle(*note_, "role", host.trouble.empty() ? "" : "bad");
  test_->setEnabled(!prefix_->text().trimmed().isEmpty());
  use_->setEnabled(is_other && host.survey);
  disconnect_->setEnabled(is_other && host.client);
  forget_->setEnabled(is_other);
}

}  // namespace warpscope::gui
