#pragma once

#include "engine/core/hardware.hpp"

// A machine of made-up cards, described by two variables:
//   FAKE_CARDS="H100 H100+slot4 GeForce+switch1"   a word for each card: its model and its traits
//   FAKE_PAIRS="0>1:write 2>3:hang"                what goes wrong from one card to another
namespace warpscope::test {

class FakeMachine : public Hardware {
 public:
  FakeMachine();

  bool has(const Card& card, const std::string& trait) const;
  bool has(const Card& from, const Card& to, const std::string& fault) const;
  // Cards with the same one share an uplink.
  std::string switch_of(const Card& card) const;
  Link link_of(const Card& card) const;
  // Throws as CUDA would for a card that is busy or full.
  void open(const Card& card) const;

  Survey survey() override;
  void select(int /*card*/) override {}
  Readings readings(const Card& card) override;
  PciPath pci_path(const Card& card) override;
  bool can_access(const Card& card, const Card& peer) override;
  int nvlinks_between(const Card& one, const Card& other) override;

  int copies_made = 0;

 private:
  std::vector<std::string> cards_;
  std::vector<std::string> faults_;
};

}  // namespace warpscope::test
