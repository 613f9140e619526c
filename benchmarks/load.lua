-- For wrk, which repeats one URL. Given "respelled", each request spells it in a new way.
-- Given "worst", each is a different Flip 7 worst case.
local threads, worths, serial = {}, {}, 1000
statuses = {}

function setup(thread)
  table.insert(threads, thread)
end

-- The utility is the score itself, and then a worth for 172 points, which one deck cannot make.
local function worst_case()
  serial = serial + 1
  local utility = table.concat(worths, ",") .. "," .. 171 + serial / 1e6
  local body = '{"actions": "self", "objective": {"utility": [' .. utility .. "]}}"
  return wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body)
end

local function count_status(status)
  statuses[status] = (statuses[status] or 0) + 1
end

local function respelled()
  serial = serial + 1
  local blanks = tostring(serial):gsub("%d", function(digit) return ("%20"):rep(digit) .. "," end)
  return wrk.format("GET", wrk.path .. "," .. blanks)
end

function init(args)
  if args[1] == "worst" then
    for score = 0, 171 do
      table.insert(worths, score)
    end
    request, response = worst_case, count_status
  elseif args[1] == "respelled" then
    request = respelled
  end
end

function done(summary)
  local errors, counts = summary.errors, {}
  for status, count in pairs(threads[1]:get("statuses")) do
    table.insert(counts, string.format('"%d": %d', status, count))
  end
  print(string.format(
    '{"rate": %f, "refused": %d, "dropped": %d, "statuses": {%s}}',
    summary.requests / summary.duration * 1e6,
    errors.status,
    errors.connect + errors.read + errors.write + errors.timeout,
    table.concat(counts, ", ")
  ))
end
