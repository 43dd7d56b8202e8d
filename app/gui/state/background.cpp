#include "app/gui/state/background.hpp"

#include "app/gui/text/translation.hpp"
#include "engine/base/errors.hpp"

namespace warpscope::gui {

void Background::start(std::function<void()> work) {
  thread_.start([this, work = std::move(work)] {
    try {
      work();
    } catch (const Failure& failure) {
      emit failed(translated(failure.text()));
    } catch (const std::exception& error) {
      emit failed(QString::fromUtf8(error.what()));
    }
  });
}

}  // namespace warpscope::gui
