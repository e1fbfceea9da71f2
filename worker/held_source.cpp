#include "held_source.hpp"

#include <sys/mman.h>
#include <unistd.h>

namespace verbatim {
namespace {

std::size_t page_size() { return static_cast<std::size_t>(::getpagesize()); }

}  // namespace

HeldSource::HeldSource(FrameReader& order, const Connection& connection) {
  source_.flags = order.word();
  source_.name = to_abi(name_ = order.string());
  source_.media_type = to_abi(media_type_ = order.string());
  hocr_.resize(order.count());
  for (std::string& hocr : hocr_) {
    const std::uint64_t page = order.number();
    hocr = order.string();
    transcripts_.push_back({page, to_abi(hocr)});
  }
  source_.transcripts = transcripts_.data();
  source_.transcript_count = transcripts_.size();
  source_.byte_length = order.number();
  const bool is_fenced = order.number() != 0;
  const std::size_t size = order.number();

  std::size_t room = 2 * page_size();
  memory_ = std::make_unique_for_overwrite<char[]>(size + room);
  void* aligned = &memory_[size];
  char* const end = static_cast<char*>(std::align(page_size(), page_size(), aligned, room));
  connection.read(end - size, size);
  source_.bytes = {end - size, size};
  *end = '\0';  // As in the engine's process, so that a careless plugin gives the same answer.
  if (is_fenced && ::mprotect(end, page_size(), PROT_NONE) == 0) fence_ = end;
}

HeldSource::~HeldSource() {
  if (fence_ != nullptr) ::mprotect(fence_, page_size(), PROT_READ | PROT_WRITE);
}

}  // namespace verbatim
