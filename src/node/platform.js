// Names the platform as the folders of lib/ do: linux-x64, linux-musl-arm64, macos-arm64 and so on.
"use strict";

const fs = require("node:fs");

// A Linux program names its dynamic loader in its first page, and musl's is ld-musl-CPU.so.1.
function usesMusl() {
  const firstPage = Buffer.alloc(4096);
  const program = fs.openSync(process.execPath, "r");
  try {
    fs.readSync(program, firstPage);
  } finally {
    fs.closeSync(program);
  }
  return firstPage.includes("/ld-musl-");
}

function currentPlatform() {
  const { platform, arch } = process;
  if (platform === "darwin") {
    return { name: `macos-${arch}`, library: "snl.dylib" };
  }
  if (platform === "win32") {
    return { name: `windows-${arch}`, library: "snl.dll" };
  }
  const system = platform === "linux" && usesMusl() ? "linux-musl" : platform;
  return { name: `${system}-${arch}`, library: "snl.so" };
}

exports.currentPlatform = currentPlatform;
