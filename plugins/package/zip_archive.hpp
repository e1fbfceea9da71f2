// A ZIP file, whose members libdeflate inflates and checks.
#pragma once

#include "package/archive.hpp"

struct libdeflate_decompressor;

namespace verbatim::package {

// Its members are in the order of its directory.
class ZipArchive final : public Archive {
 public:
  // Declines if it has a password, or if the directory is damaged, lists more than `parts` members,
  // or has two that share their bytes, or their name but not their content.
  ZipArchive(const plugin::Source& source, const plugin::Limits& limits);

  [[nodiscard]] MemberBytes inflate(const Member& member) const override;

 private:
  struct Packing {
    std::uint32_t crc;
    std::uint16_t method;
    bool is_encrypted;
  };

  struct FreeDecompressor {
    void operator()(libdeflate_decompressor* state) const;
  };

  std::vector<Member> read_directory(std::uint64_t most);

  std::vector<Packing> packings_;  // One for each member.
  // It takes longer to make than a small member takes to inflate.
  std::unique_ptr<libdeflate_decompressor, FreeDecompressor> decompressor_;
};

}  // namespace verbatim::package
