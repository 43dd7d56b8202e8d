#include "app/gui/session/background.hpp"

#include "app/gui/common/words.hpp"
#include "engine/core/errors.hpp"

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
