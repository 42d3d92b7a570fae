"""Decides when Python's replies reach the page, so that no test has to race it or wait it out."""

HOLD = """() => {
  const send = self.postMessage.bind(self);
  const held = [];
  self.postMessage = (...reply) => held.push(reply);
  self.releaseOne = () => held.length && send(...held.shift());
  self.releaseAll = () => {
    self.postMessage = send;
    for (const reply of held) send(...reply);
  };
}"""
COUNT_CALLS = """() => {
  const { postMessage } = Worker.prototype;
  window.unanswered = new Set();
  const answered = ({ data }) => unanswered.delete(data.id);
  Worker.prototype.postMessage = function (call, ...rest) {
    unanswered.add(call.id);
    this.addEventListener("message", answered);
    postMessage.call(this, call, ...rest);
  };
}"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class HeldReplies:
    def __init__(self, page):
        self.page = page
        self.worker = page.workers[0]
        page.evaluate(COUNT_CALLS)
        self.worker.evaluate(HOLD)

    def release_one(self):
        self.worker.evaluate("releaseOne()")
        self.page.evaluate(NEXT_FRAME)

    def release_all(self):
        """Returns once every call has its answer, also those that the answers led to."""
        self.worker.evaluate("releaseAll()")
        self.page.wait_for_function("unanswered.size === 0")
