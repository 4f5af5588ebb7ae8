-- For wrk, with a thread and a connection for each player: every request is a new deal.
local threads = 0

function setup(thread)
  threads = threads + 1
  thread:set("player", threads)
end

local run, token, sent

function init(arguments)
  run, token, sent = arguments[1], arguments[player + 1], 0
end

function request()
  sent = sent + 1
  return wrk.format("POST", nil, {
    ["Authorization"] = "Bearer " .. token,
    ["Content-Type"] = "application/json",
    ["Idempotency-Key"] = run .. "-" .. sent,
  }, '{"bets": {"banker": 100}}')
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format(
    "%f %f %f %d\n",
    summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1000,
    latency:percentile(99) / 1000,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout
  ))
end
