// With GCC, sync_with_stdio(false) gives cin and cout buffers apart from those of scanf and printf.
// Clang's library ignores the call.
#pragma once

extern "C" {
size_t __read_unsynced(char *room, size_t size, int line, int (*unread)());
void __write_unsynced(const char *text, size_t size);
void __flush_unsynced(int line);
}

namespace std {
struct __Unsynced : streambuf {
  int line;  // of the call
  char room[8191];
  __Unsynced(int line) : line(line) {}
  int_type underflow() override {
    auto unread = [] { return (int)cin.rdbuf()->in_avail(); };
    setg(room, room, room + __read_unsynced(room, sizeof room, line, unread));
    return gptr() < egptr() ? (unsigned char)*room : EOF;
  }
  streamsize xsputn(const char *text, streamsize size) override {
    __write_unsynced(text, size);
    return size;
  }
  int_type overflow(int_type code) override {
    char letter = code;
    return xsputn(&letter, code != EOF);
  }
  int sync() override {
    __flush_unsynced(line);
    return 0;
  }

  static bool set(int line, bool is_synced = true) {
    static __Unsynced *buffers;
    if (is_synced || buffers) return is_synced;
    buffers = new __Unsynced(line);
    cin.rdbuf(buffers);
    cout.rdbuf(buffers);
    return false;
  }
};
}

#define sync_with_stdio(...) sync_with_stdio(std::__Unsynced::set(__LINE__, ##__VA_ARGS__))
