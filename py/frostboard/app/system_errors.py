"""What the operating system refused, in both languages."""

import errno

from frostboard.core.messages import Text

_IN_CHINESE = {
    errno.ENOENT: "没有这个文件或文件夹",
    errno.EACCES: "没有权限",
    errno.EPERM: "不允许这个操作",
    errno.EISDIR: "这是文件夹，不是文件",
    errno.ENOTDIR: "路径中有一段不是文件夹",
    errno.EEXIST: "同名文件已存在",
    errno.ENAMETOOLONG: "文件名太长",
    errno.ENOSPC: "磁盘已满",
    errno.EROFS: "磁盘是只读的",
    errno.EBADF: "无法读写",
    errno.EINVAL: "名称或参数无效",
    errno.EADDRINUSE: "端口已被占用",
}


def describe(error: OSError) -> Text:
    en = error.strerror or str(error)
    zh = _IN_CHINESE.get(error.errno or 0, f"系统错误（{en}）")
    name = error.filename
    return Text(f"{name}: {en}", f"{name}：{zh}") if name else Text(en, zh)
