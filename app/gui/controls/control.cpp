#include "app/gui/controls/control.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QSlider>
#include <QVBoxLayout>
#include <cmath>

#include "app/gui/text/translation.hpp"
#include "app/gui/widgets/widgets.hpp"
#include "engine/base/numbers.hpp"

namespace warpscope::gui {
namespace {

class ValueField : public QLineEdit {
  // Ctrl+E is the window's, and not a second End key.
  bool event(QEvent* event) override {
    const auto* keys =
        event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (keys && keys->keyCombination() == (Qt::CTRL | Qt::Key_E)) return false;
    return QLineEdit::event(event);
  }
};

constexpr int editor_width = 140;

class NumberControl : public Control {
 public:
  NumberControl(const Parameter& parameter, std::vector<double> stops)
      : Control(parameter),
        stops_(std::move(stops)),
        field_(new ValueField),
        slider_(new QSlider(Qt::Horizontal)) {
    field_->setAlignment(Qt::AlignRight);
    field_->setFont(Theme::font(13, QFont::DemiBold));
    field_->setPlaceholderText(translated(parameter.when_unset));
    slider_->setRange(0, static_cast<int>(stops_.size()) - 1);
    slider_->setPageStep(std::max(1, slider_->maximum() / 10));
    slider_->setAccessibleName(translated(parameter.label));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addItem(beside_label(field_));
    layout->addWidget(slider_);
    if (stops_.size() < 2) slider_->hide();

    connect(field_, &QLineEdit::editingFinished, this, [this] {
      if (!field_->isModified()) return;
      field_->setModified(false);
      emit edited(field_->text().trimmed().toStdString(), false);
    });
    connect(slider_, &QSlider::valueChanged, this, [this] { send_slider(); });
    connect(slider_, &QSlider::sliderReleased, this, [this] {
      if (std::exchange(moved_, false)) send_slider();
    });
  }

  void show_value(const Value* value) override {
    if (!field_->isModified())
      field_->setText(value ? QString::fromStdString(parameter_.format(*value)) : QString());
    restyle(*slider_, "unset", value == nullptr);
    const auto* number = std::get_if<double>(value);
    if (slider_->isSliderDown() || stops_.empty()) return;
    const auto nearest = std::ranges::min_element(stops_, {}, [&](double stop) {
      return std::abs(stop - (number ? *number : stops_.back()));
    });
    const QSignalBlocker quiet(slider_);
    slider_->setValue(static_cast<int>(nearest - stops_.begin()));
  }

 private:
  void send_slider() {
    moved_ = slider_->isSliderDown();
    emit edited(parameter_.format(stops_.at(slider_->value())), slider_->isSliderDown());
  }

  std::vector<double> stops_;
  QLineEdit* field_;
  QSlider* slider_;
  bool moved_ = false;  // since the slider was pressed
};

class MenuControl : public Control {
 protected:
  explicit MenuControl(const Parameter& parameter) : Control(parameter), menu_(new QComboBox) {
    setLayout(beside_label(menu_));
  }
  QComboBox* menu_;
};

class ChoiceControl : public MenuControl {
 public:
  ChoiceControl(const Parameter& parameter, const std::optional<std::vector<Value>>& recorded)
      : MenuControl(parameter) {
    for (const auto& choice : parameter.choices) {
      if (recorded && std::ranges::count(*recorded, choice.value) == 0) continue;
      menu_->addItem(translated(choice.label), QString::fromStdString(to_string(choice.value)));
    }
    connect(menu_, &QComboBox::activated, this,
            [this] { emit edited(menu_->currentData().toString().toStdString(), false); });
  }

  void show_value(const Value* value) override {
    menu_->setCurrentIndex(value ? menu_->findData(QString::fromStdString(to_string(*value))) : -1);
  }
};

class FileControl : public MenuControl {
 public:
  explicit FileControl(const Parameter& parameter) : MenuControl(parameter) {
    connect(menu_, &QComboBox::activated, this, [this](int index) {
      if (index == 0) return emit edited("", false);
      if (index == menu_->count() - 1) ask_for_file();
    });
  }

  void show_value(const Value* value) override {
    const auto name =
        value ? QFileInfo(QString::fromStdString(to_string(*value))).fileName() : QString();
    if (menu_->count() > 0 && name == name_) return;
    name_ = name;
    menu_->clear();
    menu_->addItem(translated(parameter_.when_unset));
    if (value) menu_->addItem(name_);
    menu_->addItem(Control::tr("Open a file…"));
    menu_->setCurrentIndex(menu_->count() - 2);
  }

 private:
  void ask_for_file() {
    menu_->setCurrentIndex(menu_->count() - 2);
    QStringList patterns;
    for (const auto& ending : parameter_.extensions)
      patterns << "*." + QString::fromStdString(ending);
    ask_what_to_open(*window(), translated(parameter_.label), patterns.join(' '),
                     [control = QPointer(this)](const QString& path) {
                       if (control) emit control->edited(path.toStdString(), false);
                     });
  }

  QString name_;
};

class SaveControl : public Control {
 public:
  explicit SaveControl(const Parameter& parameter) : Control(parameter) {
    auto* button = make_button(Control::tr("Save…"), "save-output");
    setLayout(beside_label(button));
    connect(button, &QPushButton::clicked, this, [this] {
      QStringList filters;
      for (const auto& ending : parameter_.extensions)
        filters << QString(".%1 (*.%1)").arg(QString::fromStdString(ending));
      ask_where_to_save(*this, translated(parameter_.label), "", filters,
                        [this](const std::string& path) { emit edited(path, false); });
    });
  }

  void show_value(const Value* /*value*/) override {}
};

class SwitchControl : public Control {
 public:
  explicit SwitchControl(const Parameter& parameter) : Control(parameter), box_(new QCheckBox) {
    setLayout(beside_label(box_));
    box_->setFixedWidth(22);
    connect(box_, &QCheckBox::clicked, this,
            [this](bool on) { emit edited(to_string(Value(on)), false); });
  }

  void show_value(const Value* value) override { box_->setChecked(value && *value == Value(true)); }

 private:
  QCheckBox* box_;
};

std::vector<double> recorded_stops(const std::vector<Value>& recorded) {
  std::vector<double> stops;
  for (const auto& value : recorded) {
    if (const auto* number = std::get_if<double>(&value)) stops.push_back(*number);
  }
  std::ranges::sort(stops);
  return stops;
}

}  // namespace

Control* Control::make(const Parameter& parameter,
                       const std::optional<std::vector<Value>>& recorded) {
  switch (parameter.kind) {
    case Parameter::Kind::choice:
      return new ChoiceControl(parameter, recorded);
    case Parameter::Kind::input_file:
      return new FileControl(parameter);
    case Parameter::Kind::output_file:
      return new SaveControl(parameter);
    case Parameter::Kind::toggle:
      return new SwitchControl(parameter);
    default:
      return new NumberControl(parameter,
                               recorded ? recorded_stops(*recorded) : slider_stops(parameter));
  }
}

QLayout* Control::beside_label(QWidget* editor) {
  auto* label = new ElidedLabel(13, QFont::Normal, "muted");
  label->setText(translated(parameter_.label));
  label->setParent(this);
  editor->setParent(this);
  editor->setAccessibleName(label->text());
  editor->setFixedWidth(editor_width);
  auto* row = new QHBoxLayout;
  row->setContentsMargins({});
  row->addWidget(label, 1);
  row->addWidget(editor);
  return row;
}

std::vector<double> slider_stops(const Parameter& parameter) {
  const auto [low, high] = parameter.slider.value_or(parameter.range.value_or(Range()));
  std::vector<double> stops;
  if (high <= low || (!parameter.logarithmic && high - low > 1e6)) return stops;
  if (!parameter.logarithmic) {
    constexpr int steps = 100;
    for (int step = 0; step <= steps; ++step)
      stops.push_back(nearest_value(parameter, std::lerp(low, high, 1.0 * step / steps)));
  } else if (parameter.kind == Parameter::Kind::real) {
    constexpr double per_decade = 10;
    for (auto step = std::lround(per_decade * std::log10(low));
         step <= std::lround(per_decade * std::log10(high)); ++step) {
      stops.push_back(round_to_digits(std::pow(10, static_cast<double>(step) / per_decade), 2));
    }
  } else {
    for (int doublings = 0; std::ldexp(low, doublings) <= high; ++doublings) {
      const double stop = std::ldexp(low, doublings);
      stops.push_back(stop);
      if (parameter.kind == Parameter::Kind::integer && 1.5 * stop < high)
        stops.push_back(std::floor(1.5 * stop));
    }
  }
  stops.erase(std::ranges::unique(stops).begin(), stops.end());
  return stops;
}

double nearest_value(const Parameter& parameter, double position) {
  const double value =
      parameter.kind == Parameter::Kind::real ? round_to_digits(position, 3) : std::round(position);
  return parameter.range ? std::clamp(value, parameter.range->low, parameter.range->high) : value;
}

}  // namespace warpscope::gui
