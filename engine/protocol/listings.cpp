#include "engine/protocol/listings.hpp"

#include "engine/io/json_document.hpp"
#include "engine/protocol/message_fields.hpp"
#include "engine/results/codec/writer.hpp"

namespace warpscope {

std::string listing_as_json(std::vector<Description> experiments) {
  return json_text(codec::encode(std::move(experiments)), 2) + '\n';
}

std::string listing_as_json(std::vector<Gpu> gpus) {
  return json_text(codec::encode(std::move(gpus)), 2) + '\n';
}

}  // namespace warpscope
