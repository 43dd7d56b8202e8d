#include "engine/system/hardware.hpp"

namespace warpscope {

std::unique_ptr<Hardware> make_hardware() { return std::make_unique<Hardware>(); }

}  // namespace warpscope
