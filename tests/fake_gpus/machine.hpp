#pragma once

#include "engine/system/hardware.hpp"

// A machine of made-up GPUs, described by two variables:
//   FAKE_GPUS="H100 H100+slot4 GeForce+switch1"   a word for each GPU: its model and its traits
//   FAKE_PAIRS="0>1:write 2>3:hang"                what goes wrong from one GPU to another
namespace warpscope::test {

class FakeMachine : public Hardware {
 public:
  FakeMachine();

  bool has(const Gpu& gpu, const std::string& trait) const;
  bool has(const Gpu& from, const Gpu& to, const std::string& fault) const;
  // GPUs with the same one share an uplink.
  std::string switch_of(const Gpu& gpu) const;
  Link link_of(const Gpu& gpu) const;
  // Throws as CUDA would for a GPU that is busy or full.
  void open(const Gpu& gpu) const;

  Survey survey() override;
  void select(int /*gpu*/) override {}
  Readings readings(const Gpu& gpu) override;
  PciPath pci_path(const Gpu& gpu) override;
  bool can_access(const Gpu& gpu, const Gpu& peer) override;
  int nvlinks_between(const Gpu& one, const Gpu& other) override;

  int copies_made = 0;

 private:
  std::vector<std::string> gpus_;
  std::vector<std::string> faults_;
};

}  // namespace warpscope::test
