// verbatim-peer-NAME FILE...: prints the text that the parser PEER finds in each file.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <span>

#include "peers/peers.hpp"

int main(int argc, char** argv) try {
  std::string source;
  verbatim::bench::Answer answer;
  for (const char* path : std::span(argv + 1, argv + argc)) {
    source.resize(std::filesystem::file_size(path));
    if (!std::ifstream(path).read(source.data(), std::ssize(source))) return 1;
    answer.text.clear();
    verbatim::bench::PEER(source, answer);
    std::fwrite(answer.text.data(), 1, answer.text.size(), stdout);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
