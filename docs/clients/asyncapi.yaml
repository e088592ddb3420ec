# Written by `make generate` from the Python core. Do not edit.
asyncapi: 3.0.0
info:
  title: Tacit, protocol 1
  version: 2.0.0
  description: 'Number games at a table, as its server sees them: it receives commands and sends frames.
    Each is a

    JSON text message. A field at its default is left out, times are ms since 1970 on the server''s

    clock, and seats count from 0. Ignore the fields, frames and events that you do not know.


    protocol.md, beside this file, explains how to use them, and records.md what each move means. Where

    a view speaks of `facts`, they are its `x-facts`.

    '
defaultContentType: application/json
servers:
  local:
    host: 127.0.0.1:8000
    pathname: /socket
    protocol: ws
    description: '`tacit serve`. Any server''s is `socketUrl` in its `/config.json`.'
channels:
  socket:
    messages:
      clock:
        summary: Ask the time. Needs no table, and touches none. Answered by `pong`.
        payload:
          $ref: '#/components/schemas/Clock'
        correlationId:
          location: $message.payload#/id
      create:
        summary: Open a table and take its first seat.
        payload:
          $ref: '#/components/schemas/Create'
        correlationId:
          location: $message.payload#/id
      join:
        summary: Come to a table, or back to it. A newcomer gets a seat, or a place in the queue for one.
        payload:
          $ref: '#/components/schemas/Join'
        correlationId:
          location: $message.payload#/id
      look:
        summary: See who is at a table, before joining it. Answered by `glimpse`.
        payload:
          $ref: '#/components/schemas/Look'
        correlationId:
          location: $message.payload#/id
      survey:
        summary: See how this phone's tables stand, without coming to any. Answered by `standings`.
        payload:
          $ref: '#/components/schemas/Survey'
        correlationId:
          location: $message.payload#/id
      ping:
        summary: 'The heartbeat: every 10 s, and whenever the page is hidden or shown. Answered by `pong`.'
        payload:
          $ref: '#/components/schemas/Ping'
        correlationId:
          location: $message.payload#/id
      get_record:
        summary: Ask for a finished game's record. Answered by `record`.
        payload:
          $ref: '#/components/schemas/GetRecord'
        correlationId:
          location: $message.payload#/id
      get_news:
        summary: Ask what has happened that the player has not read. Answered by `news`.
        payload:
          $ref: '#/components/schemas/GetNews'
        correlationId:
          location: $message.payload#/id
      get_book:
        summary: Ask for a kept table's members and standings. Answered by `book`.
        payload:
          $ref: '#/components/schemas/GetBook'
        correlationId:
          location: $message.payload#/id
      get_evenings:
        summary: Ask for a few of a kept table's evenings, newest first. Answered by `evenings`.
        payload:
          $ref: '#/components/schemas/GetEvenings'
        correlationId:
          location: $message.payload#/id
      daily:
        summary: Compare a day's deck with a kept table's other members. Answered by `scores`.
        payload:
          $ref: '#/components/schemas/Daily'
        correlationId:
          location: $message.payload#/id
      get_par:
        summary: Ask the strongest bot's score on a day's deck. Needs no table. Answered by `par`.
        payload:
          $ref: '#/components/schemas/GetPar'
        correlationId:
          location: $message.payload#/id
      move:
        summary: Make a move in the game.
        payload:
          $ref: '#/components/schemas/Move'
        correlationId:
          location: $message.payload#/id
      start:
        summary: 'Host: start from the lobby, or play again after a finished game.'
        payload:
          $ref: '#/components/schemas/Start'
        correlationId:
          location: $message.payload#/id
      choose:
        summary: 'Host: set the game, mode and options. After a game this returns everyone to the lobby.'
        payload:
          $ref: '#/components/schemas/Choose'
        correlationId:
          location: $message.payload#/id
      lock:
        summary: 'Host: keep newcomers out, or let them in again.'
        payload:
          $ref: '#/components/schemas/Lock'
        correlationId:
          location: $message.payload#/id
      add_bot:
        summary: 'Host, in the lobby: give a seat to a bot.'
        payload:
          $ref: '#/components/schemas/AddBot'
        correlationId:
          location: $message.payload#/id
      set_strength:
        summary: 'Host, between games: choose how well the bot of this name plays.'
        payload:
          $ref: '#/components/schemas/SetStrength'
        correlationId:
          location: $message.payload#/id
      remove:
        summary: 'Host: send away a person, a bot or a display. In a game, a bot plays out a player''s
          seat.'
        payload:
          $ref: '#/components/schemas/Remove'
        correlationId:
          location: $message.payload#/id
      place:
        summary: 'Host, in the lobby: give this person a seat in the next game, or have them sit it out.'
        payload:
          $ref: '#/components/schemas/Place'
        correlationId:
          location: $message.payload#/id
      hand_over:
        summary: 'Host: make this person the host.'
        payload:
          $ref: '#/components/schemas/HandOver'
        correlationId:
          location: $message.payload#/id
      configure:
        summary: 'Host: change the settings that are given.'
        payload:
          $ref: '#/components/schemas/Configure'
        correlationId:
          location: $message.payload#/id
      teach:
        summary: 'Host, in the lobby: show a step of the game''s lesson on the displays.'
        payload:
          $ref: '#/components/schemas/Teach'
        correlationId:
          location: $message.payload#/id
      end:
        summary: 'Give up the game and return to the lobby: the host, or any player while one is absent.'
        payload:
          $ref: '#/components/schemas/End'
        correlationId:
          location: $message.payload#/id
      resign:
        summary: Give up a turn game. A bot plays out the seat if others can go on.
        payload:
          $ref: '#/components/schemas/Resign'
        correlationId:
          location: $message.payload#/id
      stand_in:
        summary: Have a bot play the seat of a player who is away or long awaited, until they `sit` again.
        payload:
          $ref: '#/components/schemas/StandIn'
        correlationId:
          location: $message.payload#/id
      nudge:
        summary: Call the attention of a player whom the table has been waiting for.
        payload:
          $ref: '#/components/schemas/Nudge'
        correlationId:
          location: $message.payload#/id
      sit:
        summary: Take one's seat back from a bot; or, for a watcher, a seat now or a place in the queue.
        payload:
          $ref: '#/components/schemas/Sit'
        correlationId:
          location: $message.payload#/id
      claim:
        summary: Ask to move the seat of this name to this device. No name withdraws the request.
        payload:
          $ref: '#/components/schemas/Claim'
        correlationId:
          location: $message.payload#/id
      approve:
        summary: Answer the claim that the person of this name makes to that seat.
        payload:
          $ref: '#/components/schemas/Approve'
        correlationId:
          location: $message.payload#/id
      uncover:
        summary: 'One phone passed round: the player in this seat now holds it.'
        payload:
          $ref: '#/components/schemas/Uncover'
        correlationId:
          location: $message.payload#/id
      leave:
        summary: Give up one's place for good. In a game, a bot plays out the seat.
        payload:
          $ref: '#/components/schemas/Leave'
        correlationId:
          location: $message.payload#/id
      sit_out:
        summary: Give up one's seat from the next game on, or one's place in the queue, and watch.
        payload:
          $ref: '#/components/schemas/SitOut'
        correlationId:
          location: $message.payload#/id
      take_back:
        summary: Ask to undo one's last move. With `allow`, answer a request, or withdraw one's own.
        payload:
          $ref: '#/components/schemas/TakeBack'
        correlationId:
          location: $message.payload#/id
      react:
        summary: Show everyone a reaction, while `may_react` allows it.
        payload:
          $ref: '#/components/schemas/React'
        correlationId:
          location: $message.payload#/id
      hint:
        summary: 'Against bots: ask for the strongest bot''s move. It comes in an update, and marks the
          game.'
        payload:
          $ref: '#/components/schemas/Hint'
        correlationId:
          location: $message.payload#/id
      subscribe:
        summary: Ask for notices by Web Push, in place of any asked for before. Keys are in base64url.
        payload:
          $ref: '#/components/schemas/Subscribe'
        correlationId:
          location: $message.payload#/id
      unsubscribe:
        summary: Turn this table's notices off.
        payload:
          $ref: '#/components/schemas/Unsubscribe'
        correlationId:
          location: $message.payload#/id
      call:
        summary: 'At a kept table: send a notice to the members who are not there.'
        payload:
          $ref: '#/components/schemas/Call'
        correlationId:
          location: $message.payload#/id
      adjourn:
        summary: 'Host of a kept table: end the evening, and show its podium.'
        payload:
          $ref: '#/components/schemas/Adjourn'
        correlationId:
          location: $message.payload#/id
      new_season:
        summary: 'Host of a kept table: end the evening, and begin the standings again.'
        payload:
          $ref: '#/components/schemas/NewSeason'
        correlationId:
          location: $message.payload#/id
      new_link:
        summary: 'Host of a kept table: replace its `key`. Its members keep their places.'
        payload:
          $ref: '#/components/schemas/NewLink'
        correlationId:
          location: $message.payload#/id
      reclaim:
        summary: 'At a kept table: claim to be this member, who is away. It is answered by `approve`.'
        payload:
          $ref: '#/components/schemas/Reclaim'
        correlationId:
          location: $message.payload#/id
      strike:
        summary: 'Host of a kept table: remove a member who has not come, and take their name off it.'
        payload:
          $ref: '#/components/schemas/Strike'
        correlationId:
          location: $message.payload#/id
      delete:
        summary: 'Host of a kept table: delete it, and all that it remembers.'
        payload:
          $ref: '#/components/schemas/Delete'
        correlationId:
          location: $message.payload#/id
      update:
        summary: The whole table as one connection may see it. Drop it if `version` is not newer.
        payload:
          $ref: '#/components/schemas/Update'
      dismissed:
        summary: This connection is no longer at the table, and should not return by itself.
        payload:
          $ref: '#/components/schemas/Dismissed'
      glimpse:
        summary: What an invitation says.
        payload:
          $ref: '#/components/schemas/Glimpse'
        correlationId:
          location: $message.payload#/id
      standings:
        summary: Of the tables in a survey, those at which its tokens have a place.
        payload:
          $ref: '#/components/schemas/Standings'
        correlationId:
          location: $message.payload#/id
      done:
        summary: The command is saved. Its effect shows in updates from `version` on.
        payload:
          $ref: '#/components/schemas/Done'
        correlationId:
          location: $message.payload#/id
      refused:
        summary: The command changed nothing. The socket stays open.
        payload:
          $ref: '#/components/schemas/Refused'
        correlationId:
          location: $message.payload#/id
      pong:
        summary: A reading of the server's clock.
        payload:
          $ref: '#/components/schemas/Pong'
        correlationId:
          location: $message.payload#/id
      record:
        summary: A finished game, in the format of a record's file.
        payload:
          $ref: '#/components/schemas/RecordFrame'
        correlationId:
          location: $message.payload#/id
      news:
        summary: What has happened since you last read the table's log.
        payload:
          $ref: '#/components/schemas/NewsFrame'
        correlationId:
          location: $message.payload#/id
      par:
        summary: The strongest bot's score on a day's deck.
        payload:
          $ref: '#/components/schemas/Par'
        correlationId:
          location: $message.payload#/id
      book:
        summary: The members and their standings.
        payload:
          $ref: '#/components/schemas/BookFrame'
        correlationId:
          location: $message.payload#/id
      evenings:
        summary: Past evenings, newest first.
        payload:
          $ref: '#/components/schemas/Evenings'
        correlationId:
          location: $message.payload#/id
      scores:
        summary: The members' scores on a day's deck.
        payload:
          $ref: '#/components/schemas/Scores'
        correlationId:
          location: $message.payload#/id
operations:
  clock:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/clock'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/pong'
      - $ref: '#/channels/socket/messages/refused'
  create:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/create'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  join:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/join'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  look:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/look'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/glimpse'
      - $ref: '#/channels/socket/messages/refused'
  survey:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/survey'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/standings'
      - $ref: '#/channels/socket/messages/refused'
  ping:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/ping'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/pong'
      - $ref: '#/channels/socket/messages/refused'
  get_record:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/get_record'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/record'
      - $ref: '#/channels/socket/messages/refused'
  get_news:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/get_news'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/news'
      - $ref: '#/channels/socket/messages/refused'
  get_book:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/get_book'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/book'
      - $ref: '#/channels/socket/messages/refused'
  get_evenings:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/get_evenings'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/evenings'
      - $ref: '#/channels/socket/messages/refused'
  daily:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/daily'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/scores'
      - $ref: '#/channels/socket/messages/refused'
  get_par:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/get_par'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/par'
      - $ref: '#/channels/socket/messages/refused'
  move:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/move'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  start:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/start'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  choose:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/choose'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  lock:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/lock'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  add_bot:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/add_bot'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  set_strength:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/set_strength'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  remove:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/remove'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  place:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/place'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  hand_over:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/hand_over'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  configure:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/configure'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  teach:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/teach'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  end:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/end'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  resign:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/resign'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  stand_in:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/stand_in'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  nudge:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/nudge'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  sit:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/sit'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  claim:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/claim'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  approve:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/approve'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  uncover:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/uncover'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  leave:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/leave'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  sit_out:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/sit_out'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  take_back:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/take_back'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  react:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/react'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  hint:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/hint'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  subscribe:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/subscribe'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  unsubscribe:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/unsubscribe'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  call:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/call'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  adjourn:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/adjourn'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  new_season:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/new_season'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  new_link:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/new_link'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  reclaim:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/reclaim'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  strike:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/strike'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  delete:
    action: receive
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/delete'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
      - $ref: '#/channels/socket/messages/done'
      - $ref: '#/channels/socket/messages/refused'
  update:
    action: send
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/update'
  dismissed:
    action: send
    channel:
      $ref: '#/channels/socket'
    messages:
    - $ref: '#/channels/socket/messages/dismissed'
components:
  schemas:
    AddBot:
      additionalProperties: false
      description: 'Host, in the lobby: give a seat to a bot.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: add_bot
          type: string
        strength:
          default: medium
          enum:
          - easy
          - medium
          - hard
          type: string
        bot_names:
          default: []
          items:
            type: string
          maxItems: 16
          type: array
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    Adjourn:
      additionalProperties: false
      description: 'Host of a kept table: end the evening, and show its podium.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: adjourn
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    Approve:
      additionalProperties: false
      description: Answer the claim that the person of this name makes to that seat.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: approve
          type: string
        name:
          type: string
        seat:
          type: string
        allow:
          type: boolean
      required:
      - v
      - id
      - table
      - token
      - type
      - name
      - seat
      - allow
      type: object
    Call:
      additionalProperties: false
      description: 'At a kept table: send a notice to the members who are not there.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: call
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    Choose:
      additionalProperties: false
      description: 'Host: set the game, mode and options. After a game this returns everyone to the lobby.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: choose
          type: string
        game:
          type: string
        mode:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        options:
          anyOf:
          - additionalProperties:
              type: boolean
            type: object
          - type: 'null'
          default: null
          description: If left out, those of the same game stay as they are.
      required:
      - v
      - id
      - table
      - token
      - type
      - game
      type: object
    Claim:
      additionalProperties: false
      description: Ask to move the seat of this name to this device. No name withdraws the request.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: claim
          type: string
        name:
          anyOf:
          - type: string
          - type: 'null'
          default: null
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    Clock:
      additionalProperties: false
      description: Ask the time. Needs no table, and touches none. Answered by `pong`.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        type:
          const: clock
          type: string
      required:
      - v
      - id
      - type
      type: object
    Configure:
      additionalProperties: false
      description: 'Host: change the settings that are given.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: configure
          type: string
        turn_seconds:
          anyOf:
          - enum:
            - 0
            - 15
            - 30
            - 60
            - 120
            type: integer
          - type: 'null'
          default: null
          description: The turn clock of the turn games. 0 is none.
        code_hidden:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: Keeps the code and the QR code off the displays.
        pace:
          anyOf:
          - enum:
            - live
            - days
            type: string
          - type: 'null'
          default: null
          description: A table can become slow at any time, and live again between games.
        title:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: A table with a title is kept.
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    Create:
      additionalProperties: false
      description: Open a table and take its first seat.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        token:
          description: A secret that the phone makes up, one per table. The seat belongs to it.
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        tab:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,40}$
            type: string
          - type: 'null'
          default: null
          description: Made up at each page load, to tell a second tab from a reconnection.
        display:
          default: false
          description: A big screen for the room. It needs no name, takes no seat and sees no hand.
          type: boolean
        answers:
          default: false
          description: This client makes at once any move that a referee asks of it (The Mind's `seen`).
          type: boolean
        paced:
          default: false
          description: This client sends each heartbeat when the last `pong` asks for it.
          type: boolean
        speaks:
          default: false
          description: This client will say The Mind's numbers aloud, if the table picks it.
          type: boolean
        habit:
          default: []
          description: The last that any table sent this person, so that its bots know them.
          items:
            exclusiveMaximum: 32768
            minimum: -32768
            type: integer
          maxItems: 16
          type: array
        type:
          const: create
          type: string
        game:
          type: string
        mode:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        options:
          additionalProperties:
            type: boolean
          default: {}
          type: object
        name:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: Needed by all but a display.
        one_phone:
          default: false
          description: Nobody else can join, and the game starts at once.
          type: boolean
        guests:
          default: []
          description: The other people who share this phone. Needs `one_phone`.
          items:
            type: string
          maxItems: 16
          type: array
        bots:
          default: 0
          description: How many.
          maximum: 16
          minimum: 0
          type: integer
        strength:
          default: medium
          description: Of those bots.
          enum:
          - easy
          - medium
          - hard
          type: string
        bot_names:
          default: []
          items:
            type: string
          maxItems: 16
          type: array
        deck:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: Deal the first game from this day's deck, or a `match.deck`. Needs `one_phone`.
        level:
          default: 1
          description: Practise from this level, until another game is chosen. Needs `one_phone`.
          maximum: 99
          minimum: 1
          type: integer
        pace:
          default: live
          description: '`days` opens a slow table, where each takes their turn when they can.'
          enum:
          - live
          - days
          type: string
        passphrase:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: If the server has one. Its case, spaces, punctuation and accents are ignored.
      required:
      - v
      - id
      - token
      - type
      - game
      type: object
    Daily:
      additionalProperties: false
      description: Compare a day's deck with a kept table's other members. Answered by `scores`.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: daily
          type: string
        game:
          type: string
        deck:
          type: string
        record:
          anyOf:
          - additionalProperties: true
            type: object
          - type: 'null'
          default: null
          description: Your first game on it. The server works out the score, and shows it to the others.
      required:
      - v
      - id
      - table
      - token
      - type
      - game
      - deck
      type: object
    Delete:
      additionalProperties: false
      description: 'Host of a kept table: delete it, and all that it remembers.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: delete
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    End:
      additionalProperties: false
      description: 'Give up the game and return to the lobby: the host, or any player while one is absent.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: end
          type: string
        match:
          exclusiveMaximum: 9007199254740992
          minimum: 0
          type: integer
      required:
      - v
      - id
      - table
      - token
      - type
      - match
      type: object
    GetBook:
      additionalProperties: false
      description: Ask for a kept table's members and standings. Answered by `book`.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: get_book
          type: string
        season:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: If left out, this one.
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    GetEvenings:
      additionalProperties: false
      description: Ask for a few of a kept table's evenings, newest first. Answered by `evenings`.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: get_evenings
          type: string
        before:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: The `at` of the oldest that you have.
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    GetNews:
      additionalProperties: false
      description: Ask what has happened that the player has not read. Answered by `news`.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: get_news
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    GetPar:
      additionalProperties: false
      description: Ask the strongest bot's score on a day's deck. Needs no table. Answered by `par`.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        type:
          const: get_par
          type: string
        game:
          type: string
        deck:
          description: A day, from 2020-01-01 until tomorrow anywhere on Earth.
          type: string
      required:
      - v
      - id
      - type
      - game
      - deck
      type: object
    GetRecord:
      additionalProperties: false
      description: Ask for a finished game's record. Answered by `record`.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: get_record
          type: string
        match:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: If left out, that of the game on the table.
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    HandOver:
      additionalProperties: false
      description: 'Host: make this person the host.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: hand_over
          type: string
        name:
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      - name
      type: object
    Hint:
      additionalProperties: false
      description: 'Against bots: ask for the strongest bot''s move. It comes in an update, and marks
        the game.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: hint
          type: string
        match:
          exclusiveMaximum: 9007199254740992
          minimum: 0
          type: integer
        turn:
          exclusiveMaximum: 9007199254740992
          minimum: 0
          type: integer
      required:
      - v
      - id
      - table
      - token
      - type
      - match
      - turn
      type: object
    Join:
      additionalProperties: false
      description: Come to a table, or back to it. A newcomer gets a seat, or a place in the queue for
        one.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        token:
          description: A secret that the phone makes up, one per table. The seat belongs to it.
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        tab:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,40}$
            type: string
          - type: 'null'
          default: null
          description: Made up at each page load, to tell a second tab from a reconnection.
        display:
          default: false
          description: A big screen for the room. It needs no name, takes no seat and sees no hand.
          type: boolean
        answers:
          default: false
          description: This client makes at once any move that a referee asks of it (The Mind's `seen`).
          type: boolean
        paced:
          default: false
          description: This client sends each heartbeat when the last `pong` asks for it.
          type: boolean
        speaks:
          default: false
          description: This client will say The Mind's numbers aloud, if the table picks it.
          type: boolean
        habit:
          default: []
          description: The last that any table sent this person, so that its bots know them.
          items:
            exclusiveMaximum: 32768
            minimum: -32768
            type: integer
          maxItems: 16
          type: array
        type:
          const: join
          type: string
        table:
          description: A code or a link, as typed or pasted.
          type: string
        name:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: Needed only by a token that the table does not know yet.
        resume:
          default: false
          description: 'An automatic reconnection: it never takes the seat from another tab, nor adds
            a newcomer.'
          type: boolean
        watch:
          default: false
          description: A newcomer who wants no seat.
          type: boolean
        key:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: From a kept table's link, unless `table` is that link. It admits between evenings.
      required:
      - v
      - id
      - token
      - type
      - table
      type: object
    Leave:
      additionalProperties: false
      description: Give up one's place for good. In a game, a bot plays out the seat.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: leave
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    Lock:
      additionalProperties: false
      description: 'Host: keep newcomers out, or let them in again.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: lock
          type: string
        locked:
          type: boolean
      required:
      - v
      - id
      - table
      - token
      - type
      - locked
      type: object
    Look:
      additionalProperties: false
      description: See who is at a table, before joining it. Answered by `glimpse`.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        type:
          const: look
          type: string
        table:
          type: string
        key:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: As for `join`.
      required:
      - v
      - id
      - type
      - table
      type: object
    Move:
      additionalProperties: false
      description: Make a move in the game.
      properties:
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        match:
          description: The `match.number` of the update that offered the move.
          exclusiveMaximum: 9007199254740992
          minimum: 0
          type: integer
        turn:
          description: Its `match.turn`.
          exclusiveMaximum: 9007199254740992
          minimum: 0
          type: integer
        move:
          anyOf:
          - $ref: '#/components/schemas/the-mind.Move'
          - $ref: '#/components/schemas/fuji-flush.Move'
          - $ref: '#/components/schemas/nmbr9.Move'
          - $ref: '#/components/schemas/tower.Move'
          - $ref: '#/components/schemas/link-o.Move'
        at:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: When the player tapped, by the server's clock, in ms.
        earliest:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
        latest:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: Hard bounds on the true time of the tap. Without them, `at` is only a guess.
        v:
          description: The protocol's version, which is 1.
          type: integer
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: move
          type: string
        unanswered:
          default: []
          description: This socket's earlier moves that have no answer yet, oldest first. They are applied
            first.
          items:
            $ref: '#/components/schemas/Tap'
          maxItems: 16
          type: array
      required:
      - id
      - match
      - turn
      - move
      - v
      - table
      - token
      - type
      type: object
    NewLink:
      additionalProperties: false
      description: 'Host of a kept table: replace its `key`. Its members keep their places.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: new_link
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    NewSeason:
      additionalProperties: false
      description: 'Host of a kept table: end the evening, and begin the standings again.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: new_season
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    Nudge:
      additionalProperties: false
      description: Call the attention of a player whom the table has been waiting for.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: nudge
          type: string
        name:
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      - name
      type: object
    Ping:
      additionalProperties: false
      description: 'The heartbeat: every 10 s, and whenever the page is hidden or shown. Answered by `pong`.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: ping
          type: string
        version:
          description: Of the newest update that the phone has. A newer one is sent again.
          exclusiveMaximum: 9007199254740992
          minimum: 0
          type: integer
        hidden:
          default: false
          description: The player is not looking.
          type: boolean
        due:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: The `next` of the pong that asked for this heartbeat, if one did.
      required:
      - v
      - id
      - table
      - token
      - type
      - version
      type: object
    Place:
      additionalProperties: false
      description: 'Host, in the lobby: give this person a seat in the next game, or have them sit it
        out.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: place
          type: string
        name:
          type: string
        playing:
          type: boolean
      required:
      - v
      - id
      - table
      - token
      - type
      - name
      - playing
      type: object
    React:
      additionalProperties: false
      description: Show everyone a reaction, while `may_react` allows it.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: react
          type: string
        reaction:
          enum:
          - applause
          - laugh
          - wow
          - ouch
          - thinking
          - thanks
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      - reaction
      type: object
    Reclaim:
      additionalProperties: false
      description: 'At a kept table: claim to be this member, who is away. It is answered by `approve`.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: reclaim
          type: string
        member:
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      - member
      type: object
    Remove:
      additionalProperties: false
      description: 'Host: send away a person, a bot or a display. In a game, a bot plays out a player''s
        seat.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: remove
          type: string
        name:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        display:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    Resign:
      additionalProperties: false
      description: Give up a turn game. A bot plays out the seat if others can go on.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: resign
          type: string
        match:
          exclusiveMaximum: 9007199254740992
          minimum: 0
          type: integer
      required:
      - v
      - id
      - table
      - token
      - type
      - match
      type: object
    SetStrength:
      additionalProperties: false
      description: 'Host, between games: choose how well the bot of this name plays.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: set_strength
          type: string
        name:
          type: string
        strength:
          enum:
          - easy
          - medium
          - hard
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      - name
      - strength
      type: object
    Sit:
      additionalProperties: false
      description: Take one's seat back from a bot; or, for a watcher, a seat now or a place in the queue.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: sit
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    SitOut:
      additionalProperties: false
      description: Give up one's seat from the next game on, or one's place in the queue, and watch.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: sit_out
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    StandIn:
      additionalProperties: false
      description: Have a bot play the seat of a player who is away or long awaited, until they `sit`
        again.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: stand_in
          type: string
        name:
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      - name
      type: object
    Start:
      additionalProperties: false
      description: 'Host: start from the lobby, or play again after a finished game.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: start
          type: string
        encore:
          default: false
          description: Continue the finished game in the mode that its update offers.
          type: boolean
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    Strike:
      additionalProperties: false
      description: 'Host of a kept table: remove a member who has not come, and take their name off it.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: strike
          type: string
        member:
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      - member
      type: object
    Subscribe:
      additionalProperties: false
      description: Ask for notices by Web Push, in place of any asked for before. Keys are in base64url.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: subscribe
          type: string
        endpoint:
          maxLength: 1024
          type: string
        p256dh:
          pattern: ^B[A-Za-z0-9_-]{86}=?$
          type: string
        auth:
          pattern: ^[A-Za-z0-9_-]{22}(==)?$
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      - endpoint
      - p256dh
      - auth
      type: object
    Survey:
      additionalProperties: false
      description: See how this phone's tables stand, without coming to any. Answered by `standings`.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        type:
          const: survey
          type: string
        tables:
          items:
            $ref: '#/components/schemas/Ticket'
          maxItems: 30
          type: array
      required:
      - v
      - id
      - type
      - tables
      type: object
    TakeBack:
      additionalProperties: false
      description: Ask to undo one's last move. With `allow`, answer a request, or withdraw one's own.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: take_back
          type: string
        match:
          exclusiveMaximum: 9007199254740992
          minimum: 0
          type: integer
        allow:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
      required:
      - v
      - id
      - table
      - token
      - type
      - match
      type: object
    Tap:
      additionalProperties: false
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        match:
          description: The `match.number` of the update that offered the move.
          exclusiveMaximum: 9007199254740992
          minimum: 0
          type: integer
        turn:
          description: Its `match.turn`.
          exclusiveMaximum: 9007199254740992
          minimum: 0
          type: integer
        move:
          anyOf:
          - $ref: '#/components/schemas/the-mind.Move'
          - $ref: '#/components/schemas/fuji-flush.Move'
          - $ref: '#/components/schemas/nmbr9.Move'
          - $ref: '#/components/schemas/tower.Move'
          - $ref: '#/components/schemas/link-o.Move'
        at:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: When the player tapped, by the server's clock, in ms.
        earliest:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
        latest:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: Hard bounds on the true time of the tap. Without them, `at` is only a guess.
      required:
      - id
      - match
      - turn
      - move
      type: object
    Teach:
      additionalProperties: false
      description: 'Host, in the lobby: show a step of the game''s lesson on the displays.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: teach
          type: string
        step:
          description: Counted from 1. With 0, the lesson is over.
          maximum: 99
          minimum: 0
          type: integer
      required:
      - v
      - id
      - table
      - token
      - type
      - step
      type: object
    Ticket:
      additionalProperties: false
      properties:
        table:
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
      required:
      - table
      - token
      type: object
    Uncover:
      additionalProperties: false
      description: 'One phone passed round: the player in this seat now holds it.'
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: uncover
          type: string
        seat:
          exclusiveMaximum: 9007199254740992
          minimum: 0
          type: integer
      required:
      - v
      - id
      - table
      - token
      - type
      - seat
      type: object
    Unsubscribe:
      additionalProperties: false
      description: Turn this table's notices off.
      properties:
        v:
          description: The protocol's version, which is 1.
          type: integer
        id:
          description: New for each command. Sending a command again with its id is safe.
          pattern: ^[A-Za-z0-9_-]{1,40}$
          type: string
        table:
          description: Its code.
          type: string
        token:
          pattern: ^[A-Za-z0-9_-]{22,64}$
          type: string
        read:
          anyOf:
          - exclusiveMaximum: 9007199254740992
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: How far in the table's log the player has been shown. It is kept if the command
            is.
        type:
          const: unsubscribe
          type: string
      required:
      - v
      - id
      - table
      - token
      - type
      type: object
    BookFrame:
      description: The members and their standings.
      properties:
        type:
          const: book
          type: string
        v:
          type: integer
        id:
          type: string
        members:
          items:
            $ref: '#/components/schemas/Regular'
          type: array
        season:
          description: The one that `standings` and `pairs` are of, counted from 1.
          type: integer
        seasons:
          type: integer
        standings:
          additionalProperties:
            items:
              $ref: '#/components/schemas/Tally'
            type: array
          description: By game, most wins first.
          type: object
        pairs:
          items:
            $ref: '#/components/schemas/Pair'
          type: array
        teams:
          description: 'Of all seasons: the best few line-ups, and the best few of yours.'
          items:
            $ref: '#/components/schemas/TeamBest'
          type: array
      required:
      - type
      - v
      - id
      - members
      - season
      - seasons
      - standings
      - pairs
      - teams
      type: object
    Cover:
      description: 'One phone passed round: the hand stays on the server until `uncover`.'
      properties:
        seat:
          type: integer
        events:
          default: []
          description: What has happened since that seat last moved.
          items: {}
          type: array
      required:
      - seat
      type: object
    Declined:
      description: How a claim to a seat came to nothing.
      properties:
        seat:
          type: string
        why:
          description: Someone said no; the seat is no more; another got it; a game began with the asker
            seated.
          enum:
          - refused
          - gone
          - taken
          - started
          type: string
        at:
          type: integer
      required:
      - seat
      - why
      - at
      type: object
    Dismissed:
      description: This connection is no longer at the table, and should not return by itself.
      properties:
        type:
          const: dismissed
          type: string
        v:
          type: integer
        table:
          type: string
        code:
          enum:
          - replaced
          - removed
          - seat_moved
          - deleted
          type: string
        reason:
          type: string
      required:
      - type
      - v
      - table
      - code
      - reason
      type: object
    Done:
      description: The command is saved. Its effect shows in updates from `version` on.
      properties:
        type:
          const: done
          type: string
        v:
          type: integer
        id:
          type: string
        table:
          type: string
        version:
          type: integer
      required:
      - type
      - v
      - id
      - table
      - version
      type: object
    Evenings:
      description: Past evenings, newest first.
      properties:
        type:
          const: evenings
          type: string
        v:
          type: integer
        id:
          type: string
        evenings:
          items:
            $ref: '#/components/schemas/PastEvening'
          type: array
        earlier:
          default: false
          description: There are more before these.
          type: boolean
      required:
      - type
      - v
      - id
      - evenings
      type: object
    Glimpse:
      description: What an invitation says.
      properties:
        type:
          const: glimpse
          type: string
        v:
          type: integer
        id:
          type: string
        table:
          type: string
        game:
          type: string
        mode:
          type: string
        host:
          anyOf:
          - type: string
          - type: 'null'
        players:
          description: The people with seats, the host among them.
          items:
            type: string
          type: array
        playing:
          default: false
          type: boolean
        title:
          default: ''
          type: string
      required:
      - type
      - v
      - id
      - table
      - game
      - mode
      - host
      - players
      type: object
    MatchView:
      properties:
        number:
          description: Counts the games started at this table.
          type: integer
        turn:
          description: Names the question that a move answers, so that a late one is harmless.
          type: integer
        view:
          description: What you may see of the game.
        moves:
          default: []
          description: 'Those that you may make: send one as it stands. NMBR 9 has `view.places` instead.'
        events:
          default: []
          description: What made this version, for animation and sound. Left out when an update is sent
            again.
        recent:
          default: []
          description: The events of each of the last few moves, oldest first, in a game that is played
            in turns.
        awaited:
          default: []
          description: The seats that the game is waiting for.
          items:
            type: integer
          type: array
        cover:
          $ref: '#/components/schemas/Cover'
        outcome:
          $ref: '#/components/schemas/Outcome'
        ended:
          description: When, once there is an outcome.
          type: integer
        best:
          description: 'The same team''s best at this table before this game: from its start, if the table
            is kept.'
          type: integer
        encore:
          description: The mode in which this finished game can be continued.
          type: string
        again:
          description: The mode that a plain `start` would begin, if it is not that of this finished game.
          type: string
        may_take_back:
          default: false
          type: boolean
        take_back:
          $ref: '#/components/schemas/Undoing'
        may_hint:
          default: false
          type: boolean
        hint:
          description: The move that you asked to be shown for this turn. It is empty while a bot thinks.
          items:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
          type: array
        hinted:
          default: false
          description: A hint has been asked for in this game.
          type: boolean
        deck:
          description: 'The name that deals this game again: from the start if it was asked for, else
            once over.'
          type: string
        since:
          default: []
          description: At a slow table, the events of each move since your own last one, oldest first.
        forgotten:
          default: 0
          description: How many moves came before those, which the table had no room to keep.
          type: integer
      required:
      - number
      - turn
      - view
      type: object
    News:
      description: Something that happened at a table, as one member is told of it.
      properties:
        at:
          description: When. No two at a table have the same time, so this is also its place in the log.
          type: integer
        what:
          description: '`move`: one that your seat has missed. `finished`, `ended`: a game reached its
            result, or was given up. `benched`: was made to sit out. `host`: was given that role. `stand_in`,
            `passed_over`: the table went on without a player, or without a host who has no seat. `days`,
            `live`: the pace changed. `called`: a member calls the others to a kept table. Only at a slow
            table: `joined`, `claimed` (a seat was asked for), `invited` (a game began with your seat
            back from its bot) and `closing`.'
          enum:
          - move
          - finished
          - ended
          - resigned
          - invited
          - joined
          - left
          - removed
          - benched
          - host
          - stand_in
          - passed_over
          - claimed
          - seat_moved
          - days
          - live
          - closing
          - called
          - deleted
          type: string
        game:
          type: string
        by:
          type: string
        whom:
          description: The names of who did it, and of whom it was done to.
          type: string
        yours:
          default: false
          description: It was done to you.
          type: boolean
        events:
          default: []
          description: Of a move.
        result:
          $ref: '#/components/schemas/Result'
        seats:
          default: []
          description: Yours, in that result. Only a phone passed round has several.
          items:
            type: integer
          type: array
      required:
      - at
      - what
      - game
      type: object
      allOf:
      - if:
          type: object
          properties:
            game:
              const: the-mind
        then:
          type: object
          properties:
            events:
              type: array
              items:
                $ref: '#/components/schemas/the-mind.Event'
      - if:
          type: object
          properties:
            game:
              const: fuji-flush
        then:
          type: object
          properties:
            events:
              type: array
              items:
                $ref: '#/components/schemas/fuji-flush.Event'
      - if:
          type: object
          properties:
            game:
              const: nmbr9
        then:
          type: object
          properties:
            events:
              type: array
              items:
                $ref: '#/components/schemas/nmbr9.Event'
      - if:
          type: object
          properties:
            game:
              const: tower
        then:
          type: object
          properties:
            events:
              type: array
              items:
                $ref: '#/components/schemas/tower.Event'
      - if:
          type: object
          properties:
            game:
              const: link-o
        then:
          type: object
          properties:
            events:
              type: array
              items:
                $ref: '#/components/schemas/link-o.Event'
    NewsFrame:
      description: What has happened since you last read the table's log.
      properties:
        type:
          const: news
          type: string
        v:
          type: integer
        id:
          type: string
        news:
          description: Oldest first.
          items:
            $ref: '#/components/schemas/News'
          type: array
        logged:
          description: Send this as `read` once the player has been shown them.
          type: integer
        forgotten:
          default: 0
          description: How many moves came before these, which the table had no room to keep.
          type: integer
      required:
      - type
      - v
      - id
      - news
      - logged
      type: object
    Night:
      description: The score of the games at this table, or of this evening at a kept one.
      properties:
        games:
          default: 0
          type: integer
        latest:
          description: The last few, oldest first.
          items:
            $ref: '#/components/schemas/Played'
          type: array
        wins:
          additionalProperties:
            type: integer
          description: By name, most first.
          type: object
        bests:
          description: The team's best at each cooperative game and mode.
          items:
            $ref: '#/components/schemas/Played'
          type: array
      type: object
    Offer:
      description: Commands that you may send. Each field that it lists may have any of those values.
      properties:
        type:
          type: string
        opens:
          description: When they may be sent, if they have had to wait.
          type: integer
        name:
          items:
            type: string
          type: array
        seat:
          items:
            anyOf:
            - type: integer
            - type: string
          type: array
        allow:
          items:
            type: boolean
          type: array
        encore:
          items:
            type: boolean
          type: array
        game:
          items:
            type: string
          type: array
        pace:
          items:
            enum:
            - live
            - days
            type: string
          type: array
        turn_seconds:
          items:
            enum:
            - 0
            - 15
            - 30
            - 60
            - 120
            type: integer
          type: array
        code_hidden:
          items:
            type: boolean
          type: array
        display:
          items:
            type: integer
          type: array
        title:
          description: True stands for any title.
          items:
            type: boolean
          type: array
      required:
      - type
      type: object
    Outcome:
      properties:
        winners:
          items:
            type: integer
          type: array
        scores:
          description: Per seat, higher is better; Null in a game that keeps no score, or was cut short.
          items:
            type: integer
          type: array
        resigned:
          default: []
          items:
            type: integer
          type: array
      required:
      - winners
      type: object
    Pair:
      description: '`[member, other, won, lost]`. Of the games in which both played, how many each won
        and the other did not.'
      items:
      - type: integer
      - type: integer
      - type: integer
      - type: integer
      maxItems: 4
      minItems: 4
      type: array
    Par:
      description: The strongest bot's score on a day's deck.
      properties:
        type:
          const: par
          type: string
        v:
          type: integer
        id:
          type: string
        game:
          type: string
        deck:
          type: string
        score:
          description: 'Left out while it is being worked out: ask again in a moment.'
          type: integer
      required:
      - type
      - v
      - id
      - game
      - deck
      type: object
    PastEvening:
      properties:
        podium:
          $ref: '#/components/schemas/Podium'
        games:
          items:
            $ref: '#/components/schemas/PastGame'
          type: array
      required:
      - podium
      - games
      type: object
    PastGame:
      properties:
        game:
          type: string
        mode:
          type: string
        names:
          description: By seat. A bot has none, nor has someone who has left the table.
          items:
            anyOf:
            - type: string
            - type: 'null'
          type: array
        winners:
          items:
            type: integer
          type: array
        scores:
          items:
            anyOf:
            - type: integer
            - type: 'null'
          type: array
        counts:
          default: true
          type: boolean
      required:
      - game
      - mode
      - names
      - winners
      type: object
    Played:
      description: One finished game of the night.
      properties:
        game:
          type: string
        mode:
          type: string
        winners:
          items:
            type: string
          type: array
        score:
          description: The highest, in a game that keeps scores.
          type: integer
      required:
      - game
      - mode
      - winners
      type: object
    Podium:
      description: One evening, by the games that count.
      properties:
        at:
          description: When its first game ended.
          type: integer
        games:
          type: integer
        wins:
          additionalProperties:
            type: integer
          description: By name, most first.
          type: object
        teams:
          default: []
          description: The best at each cooperative game and mode.
          items:
            $ref: '#/components/schemas/TeamBest'
          type: array
      required:
      - at
      - games
      type: object
    Pong:
      description: A reading of the server's clock.
      properties:
        type:
          const: pong
          type: string
        v:
          type: integer
        id:
          type: string
        received:
          description: When the gateway got the message, in ms since 1970.
          type: integer
        sent:
          type: integer
        next:
          description: When a `paced` client's next heartbeat is due, if sooner than usual.
          type: integer
        closes:
          description: When the table closes, if that is soon.
          type: integer
      required:
      - type
      - v
      - id
      - received
      - sent
      type: object
    Reaction:
      properties:
        name:
          type: string
        reaction:
          enum:
          - applause
          - laugh
          - wow
          - ouch
          - thinking
          - thanks
          type: string
        at:
          type: integer
      required:
      - name
      - reaction
      - at
      type: object
    RecordFrame:
      description: A finished game, in the format of a record's file.
      properties:
        type:
          const: record
          type: string
        v:
          type: integer
        id:
          type: string
        record:
          additionalProperties: true
          type: object
      required:
      - type
      - v
      - id
      - record
      type: object
    Refused:
      description: The command changed nothing. The socket stays open.
      properties:
        type:
          const: refused
          type: string
        v:
          type: integer
        code:
          description: For a program to branch on. The protocol's page says what to do about each.
          type: string
        reason:
          description: An English sentence for the player.
          type: string
        id:
          description: Left out only when the message had no readable id.
          type: string
        key:
          type: string
        values:
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
          description: '`key` names the sentence that `reason` is in English, and `values` fill its blanks.'
          type: object
      required:
      - type
      - v
      - code
      - reason
      type: object
    Regular:
      properties:
        name:
          type: string
        came:
          default: false
          description: Is among the table's seats or watchers.
          type: boolean
      required:
      - name
      type: object
    Request:
      description: The person called `name` asks for a seat.
      properties:
        name:
          type: string
        seat:
          type: string
      required:
      - name
      - seat
      type: object
    Result:
      description: How a game ended.
      properties:
        match:
          description: Its number, for `get_record`.
          type: integer
        mode:
          type: string
        names:
          items:
            type: string
          type: array
        outcome:
          $ref: '#/components/schemas/Outcome'
        deck:
          type: string
        hinted:
          default: false
          type: boolean
        level:
          default: 1
          description: If it is above 1, the game was practice from there.
          type: integer
        strength:
          description: Of the strongest bot that had a seat of its own, in a turn game.
          enum:
          - easy
          - medium
          - hard
          type: string
      required:
      - match
      - mode
      - names
      - outcome
      type: object
    Scores:
      description: The members' scores on a day's deck.
      properties:
        type:
          const: scores
          type: string
        v:
          type: integer
        id:
          type: string
        played:
          description: How many members have shown a score for that day.
          type: integer
        scores:
          additionalProperties:
            type: integer
          description: By name, best first. Only once you have shown yours.
          type: object
        you:
          type: string
      required:
      - type
      - v
      - id
      - played
      type: object
    SeatView:
      properties:
        name:
          description: Unique at the table, among seats and watchers.
          type: string
        away:
          default: false
          description: Its player's socket has closed, their page is hidden, or they have been silent
            for 14 s.
          type: boolean
        bot:
          default: false
          description: A bot is playing the seat.
          type: boolean
        reserved:
          default: false
          description: 'The bot only stands in: the seat''s player can take it back.'
          type: boolean
        idle:
          default: false
          description: It stood in while the player's page was open, and they have done nothing since.
          type: boolean
        awaited_since:
          description: 'Since when the table has waited for this person: to move, or as host to start
            a game.'
          type: integer
        nudged:
          description: When they were last nudged during that wait.
          type: integer
        resigned:
          default: false
          description: A bot plays it out, and it cannot win.
          type: boolean
        resting:
          default: false
          description: Sits out the next game.
          type: boolean
        deadline:
          description: When its turn clock runs out.
          type: integer
        claims:
          description: Between games, the name of another seat that this person asks to move to.
          type: string
        link:
          description: Its phone's heartbeats are slow, or have just stopped. It changes nothing in the
            game.
          enum:
          - poor
          - silent
          type: string
        strength:
          default: medium
          description: Of its bot, in a turn game.
          enum:
          - easy
          - medium
          - hard
          type: string
      required:
      - name
      type: object
    Standing:
      properties:
        table:
          type: string
        game:
          type: string
        stage:
          enum:
          - lobby
          - playing
          - over
          type: string
        names:
          description: By seat.
          items:
            type: string
          type: array
        closes:
          type: integer
        closed:
          default: false
          description: It did close then.
          type: boolean
        pace:
          default: live
          enum:
          - live
          - days
          type: string
        one_phone:
          default: false
          type: boolean
        seat:
          type: integer
        awaited:
          default: []
          description: The seats of the people whose turn it is.
          items:
            type: integer
          type: array
        closing:
          default: false
          description: It closes soon.
          type: boolean
        waits:
          default: false
          description: 'For you: to move, to see to a friend who has joined, or to keep it from closing.'
          type: boolean
        news:
          allOf:
          - $ref: '#/components/schemas/News'
          description: Of what you have not read, the entry that matters most.
        result_at:
          description: The time of the newest result of yours that you have not read.
          type: integer
        title:
          default: ''
          type: string
        here:
          default: []
          description: The others who are at a kept table now.
          items:
            type: string
          type: array
      required:
      - table
      - game
      - stage
      - names
      - closes
      type: object
    Standings:
      description: Of the tables in a survey, those at which its tokens have a place.
      properties:
        type:
          const: standings
          type: string
        v:
          type: integer
        id:
          type: string
        tables:
          items:
            $ref: '#/components/schemas/Standing'
          type: array
        former:
          default: []
          description: Those at which a token has lost its place, and has news.
          items:
            $ref: '#/components/schemas/Standing'
          type: array
      required:
      - type
      - v
      - id
      - tables
      type: object
    Tally:
      description: '`[member, played, won, best]`. `member` is a place in the book''s `members`, as in
        a `Pair`.'
      items:
      - type: integer
      - type: integer
      - type: integer
      - anyOf:
        - type: integer
        - type: 'null'
      maxItems: 4
      minItems: 4
      type: array
    TeamBest:
      description: The best score of one line-up, in a cooperative game.
      properties:
        game:
          type: string
        mode:
          type: string
        names:
          items:
            type: string
          type: array
        score:
          type: integer
      required:
      - game
      - mode
      - names
      - score
      type: object
    Undoing:
      description: A request to take a move back. It lasts until the next move.
      properties:
        seat:
          type: integer
        state:
          enum:
          - asked
          - refused
          - done
          type: string
        awaited:
          description: The seats that have yet to agree.
          items:
            type: integer
          type: array
      required:
      - seat
      - state
      type: object
    Update:
      description: The whole table as one connection may see it. Drop it if `version` is not newer.
      properties:
        type:
          const: update
          type: string
        v:
          type: integer
        table:
          description: Its code.
          type: string
        version:
          type: integer
        game:
          type: string
        mode:
          type: string
        seats:
          items:
            $ref: '#/components/schemas/SeatView'
          type: array
        options:
          additionalProperties:
            type: boolean
          description: The game's options that are on.
          type: object
        host:
          description: The host's seat. A host who has none is marked among the `watchers`.
          type: integer
        deserted:
          default: false
          description: No seated person is there.
          type: boolean
        seat:
          description: Your seat. On a phone passed round, that of whoever has uncovered it.
          type: integer
        watcher:
          description: Your place in `watchers`, if you have no seat.
          type: integer
        watchers:
          default: []
          items:
            $ref: '#/components/schemas/WatcherView'
          type: array
        locked:
          default: false
          description: Newcomers are kept out.
          type: boolean
        one_phone:
          default: false
          type: boolean
        match:
          allOf:
          - $ref: '#/components/schemas/MatchView'
          description: Left out in the lobby.
        offers:
          default: []
          description: Every command that you may send, but for moves. Any other is refused.
          items:
            $ref: '#/components/schemas/Offer'
          type: array
        requests:
          default: []
          description: The claims that you can grant.
          items:
            $ref: '#/components/schemas/Request'
          type: array
        declined:
          allOf:
          - $ref: '#/components/schemas/Declined'
          description: How your last claim ended, until you next ask for a seat.
        display:
          default: false
          description: You are a display.
          type: boolean
        display_number:
          default: 0
          description: Yours, by which the host can send you away.
          type: integer
        displays:
          default: 0
          description: How many are there.
          type: integer
        code_hidden:
          default: false
          description: The displays are not to show the code.
          type: boolean
        lesson:
          default: 0
          description: The step of the game's lesson that the displays show, counted from 1.
          type: integer
        left_out:
          additionalProperties:
            items:
              type: string
            type: array
          description: 'Between games: for each game that has too few seats, who would sit it out if it
            began now.'
          type: object
        turn_seconds:
          default: 0
          description: The turn clock, if there is one.
          type: integer
        night:
          allOf:
          - $ref: '#/components/schemas/Night'
          description: During a game, only a display is sent it.
        speaks:
          default: false
          description: Of those who have offered to, you are the one to speak.
          type: boolean
        habit:
          default: []
          description: What The Mind's bots have learned of you, unless a level is in play. Keep it as
            it is.
          items:
            type: integer
          type: array
        subscribed:
          default: false
          description: The table has a subscription for your notices.
          type: boolean
        may_react:
          default: false
          type: boolean
        reaction:
          allOf:
          - $ref: '#/components/schemas/Reaction'
          description: The latest, if it was a moment ago.
        pace:
          default: live
          enum:
          - live
          - days
          type: string
        closes:
          description: When a slow table closes, unless someone moves.
          type: integer
        logged:
          description: The time of the newest entry in the table's log, if you have not read that far.
          type: integer
        news:
          description: The time of the newest that is news to you, moves apart.
          type: integer
        title:
          default: ''
          description: A table that has one is kept.
          type: string
        key:
          description: Of a kept table's link, `/t/CODE#KEY`. A display is not sent it.
          type: string
        podium:
          allOf:
          - $ref: '#/components/schemas/Podium'
          description: Of the evening that the host has just ended.
      required:
      - type
      - v
      - table
      - version
      - game
      - mode
      - seats
      type: object
      allOf:
      - if:
          type: object
          properties:
            game:
              const: the-mind
        then:
          type: object
          properties:
            match:
              type: object
              properties:
                view:
                  $ref: '#/components/schemas/the-mind.View'
                moves:
                  type: array
                  items:
                    $ref: '#/components/schemas/the-mind.Move'
                hint:
                  anyOf:
                  - $ref: '#/components/schemas/the-mind.Move'
                  - type: array
                    maxItems: 0
                events:
                  type: array
                  items:
                    $ref: '#/components/schemas/the-mind.Event'
                recent:
                  type: array
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/the-mind.Event'
                since:
                  type: array
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/the-mind.Event'
                cover:
                  type: object
                  properties:
                    events:
                      type: array
                      items:
                        $ref: '#/components/schemas/the-mind.Event'
      - if:
          type: object
          properties:
            game:
              const: fuji-flush
        then:
          type: object
          properties:
            match:
              type: object
              properties:
                view:
                  $ref: '#/components/schemas/fuji-flush.View'
                moves:
                  type: array
                  items:
                    $ref: '#/components/schemas/fuji-flush.Move'
                hint:
                  anyOf:
                  - $ref: '#/components/schemas/fuji-flush.Move'
                  - type: array
                    maxItems: 0
                events:
                  type: array
                  items:
                    $ref: '#/components/schemas/fuji-flush.Event'
                recent:
                  type: array
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/fuji-flush.Event'
                since:
                  type: array
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/fuji-flush.Event'
                cover:
                  type: object
                  properties:
                    events:
                      type: array
                      items:
                        $ref: '#/components/schemas/fuji-flush.Event'
      - if:
          type: object
          properties:
            game:
              const: nmbr9
        then:
          type: object
          properties:
            match:
              type: object
              properties:
                view:
                  $ref: '#/components/schemas/nmbr9.View'
                moves:
                  type: array
                  items:
                    $ref: '#/components/schemas/nmbr9.Move'
                hint:
                  anyOf:
                  - $ref: '#/components/schemas/nmbr9.Move'
                  - type: array
                    maxItems: 0
                events:
                  type: array
                  items:
                    $ref: '#/components/schemas/nmbr9.Event'
                recent:
                  type: array
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/nmbr9.Event'
                since:
                  type: array
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/nmbr9.Event'
                cover:
                  type: object
                  properties:
                    events:
                      type: array
                      items:
                        $ref: '#/components/schemas/nmbr9.Event'
      - if:
          type: object
          properties:
            game:
              const: tower
        then:
          type: object
          properties:
            match:
              type: object
              properties:
                view:
                  $ref: '#/components/schemas/tower.View'
                moves:
                  type: array
                  items:
                    $ref: '#/components/schemas/tower.Move'
                hint:
                  anyOf:
                  - $ref: '#/components/schemas/tower.Move'
                  - type: array
                    maxItems: 0
                events:
                  type: array
                  items:
                    $ref: '#/components/schemas/tower.Event'
                recent:
                  type: array
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/tower.Event'
                since:
                  type: array
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/tower.Event'
                cover:
                  type: object
                  properties:
                    events:
                      type: array
                      items:
                        $ref: '#/components/schemas/tower.Event'
      - if:
          type: object
          properties:
            game:
              const: link-o
        then:
          type: object
          properties:
            match:
              type: object
              properties:
                view:
                  $ref: '#/components/schemas/link-o.View'
                moves:
                  type: array
                  items:
                    $ref: '#/components/schemas/link-o.Move'
                hint:
                  anyOf:
                  - $ref: '#/components/schemas/link-o.Move'
                  - type: array
                    maxItems: 0
                events:
                  type: array
                  items:
                    $ref: '#/components/schemas/link-o.Event'
                recent:
                  type: array
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/link-o.Event'
                since:
                  type: array
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/link-o.Event'
                cover:
                  type: object
                  properties:
                    events:
                      type: array
                      items:
                        $ref: '#/components/schemas/link-o.Event'
    WatcherView:
      properties:
        name:
          type: string
        away:
          default: false
          type: boolean
        queued:
          default: false
          description: Wants a seat in the next game. Those who do are listed in the order that they asked.
          type: boolean
        claims:
          description: The name of the seat that this watcher asks to take over.
          type: string
        host:
          default: false
          type: boolean
        awaited_since:
          type: integer
        nudged:
          description: As for a seat, while the table waits for this host to start a game.
          type: integer
      required:
      - name
      type: object
    the-mind.Cleared:
      properties:
        type:
          const: cleared
          type: string
        level:
          type: integer
        reward:
          anyOf:
          - enum:
            - life
            - shuriken
            type: string
          - type: 'null'
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - level
      - reward
      type: object
    the-mind.CloseCall:
      description: Two players' cards that came in the right order with very little time to spare.
      properties:
        first:
          items:
          - type: integer
          - type: integer
          maxItems: 2
          minItems: 2
          type: array
        second:
          items:
          - type: integer
          - type: integer
          maxItems: 2
          minItems: 2
          type: array
        ms:
          type: integer
      required:
      - first
      - second
      - ms
      type: object
    the-mind.Dealt:
      properties:
        type:
          const: dealt
          type: string
        level:
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - level
      type: object
    the-mind.Declined:
      properties:
        type:
          const: declined
          type: string
        seat:
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      type: object
    the-mind.Ended:
      properties:
        type:
          const: ended
          type: string
        won:
          type: boolean
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - won
      type: object
    the-mind.Excused:
      properties:
        type:
          const: excused
          type: string
        seat:
          type: integer
        card:
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      - card
      type: object
    the-mind.Highlights:
      properties:
        run:
          default: []
          items:
            items:
            - type: integer
            - type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        closest:
          $ref: '#/components/schemas/the-mind.CloseCall'
        patience:
          $ref: '#/components/schemas/the-mind.Patience'
        flawless:
          default: 0
          description: The most levels in a row that cost no life, if that is several.
          type: integer
        timing:
          enum:
          - closer
          - together
          - steady
          - patient
          - brisk
          type: string
      type: object
    the-mind.Mistake:
      description: A card that cost a life, and the lower ones that it skipped.
      properties:
        type:
          const: mistake
          type: string
        seat:
          type: integer
        card:
          type: integer
        skipped:
          items:
            items:
            - type: integer
            - type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      - card
      - skipped
      type: object
    the-mind.Patience:
      description: A card that was held back for this long, and then came at the right time.
      properties:
        card:
          items:
          - type: integer
          - type: integer
          maxItems: 2
          minItems: 2
          type: array
        ms:
          type: integer
      required:
      - card
      - ms
      type: object
    the-mind.Pause:
      properties:
        by:
          description: Who asked for it. Null when the table paused itself, or is concentrating.
          type: integer
        dropped:
          default: []
          description: The seats whose phones went away holding cards. They may be back by now.
          items:
            type: integer
          type: array
      type: object
    the-mind.Played:
      properties:
        type:
          const: played
          type: string
        seat:
          type: integer
        card:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null when it is played face down.
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      - card
      type: object
    the-mind.Proposed:
      properties:
        type:
          const: proposed
          type: string
        seat:
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      type: object
    the-mind.Recap:
      properties:
        level:
          type: integer
        marks:
          items:
            items:
            - type: integer
            - type: integer
            - type: integer
            - enum:
              - played
              - skipped
              - thrown
              - excused
              type: string
            maxItems: 4
            minItems: 4
            type: array
          type: array
        mistakes:
          default: []
          items:
            $ref: '#/components/schemas/the-mind.Mistake'
          type: array
        closest:
          $ref: '#/components/schemas/the-mind.CloseCall'
        runs:
          default: []
          description: Of close cards, from several hands.
          items:
            items:
              items:
              - type: integer
              - type: integer
              maxItems: 2
              minItems: 2
              type: array
            type: array
          type: array
        restarts:
          default: []
          description: The ms of play at which a stop broke everyone's wait.
          items:
            type: integer
          type: array
        bots:
          default: []
          description: The seats for which a bot played.
          items:
            type: integer
          type: array
        adapted:
          default: []
          description: How the bots now wait for each person whom they saw play, if the table has any.
          items:
            items:
            - type: integer
            - enum:
              - same
              - slower
              - quicker
              - slower_when_far
              - quicker_when_far
              type: string
            maxItems: 2
            minItems: 2
            type: array
          type: array
      required:
      - level
      - marks
      type: object
    the-mind.Thrown:
      properties:
        type:
          const: thrown
          type: string
        cards:
          items:
            items:
            - type: integer
            - type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - cards
      type: object
    the-mind.Turned:
      properties:
        type:
          const: turned
          type: string
        pile:
          items:
            items:
            - type: integer
            - type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - pile
      type: object
    the-mind.View:
      properties:
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        phase:
          enum:
          - ready
          - playing
          - won
          - lost
          type: string
        level:
          description: Between levels, the one about to be dealt.
          type: integer
        levels:
          type: integer
        lives:
          type: integer
        shurikens:
          type: integer
        hand:
          description: Ascending.
          items:
            type: integer
          type: array
        cards:
          description: How many each seat holds.
          items:
            type: integer
          type: array
        pile:
          description: Seat and card, bottom first. Null is another's card lying face down.
          items:
            items:
            - type: integer
            - anyOf:
              - type: integer
              - type: 'null'
            maxItems: 2
            minItems: 2
            type: array
          type: array
        next_reward:
          description: The level that earns it, and what it is.
          items:
          - type: integer
          - enum:
            - life
            - shuriken
            type: string
          maxItems: 2
          minItems: 2
          type: array
        blind:
          default: false
          description: Cards are played face down, as in extreme mode.
          type: boolean
        face_up:
          default: []
          description: This level's cards that lie in front of their holders, out of play.
          items:
            items:
            - type: integer
            - type: integer
            - enum:
              - skipped
              - thrown
              - excused
              type: string
            maxItems: 3
            minItems: 3
            type: array
          type: array
        mistakes:
          default: []
          description: This level's cards that cost a life.
          items:
            $ref: '#/components/schemas/the-mind.Mistake'
          type: array
        ready:
          default: []
          description: Between levels, and in a pause.
          items:
            type: integer
          type: array
        resting:
          default: []
          description: In a pause, whose thumbs are down.
          items:
            type: integer
          type: array
        agreed:
          default: []
          description: Who has agreed to a shuriken, the proposer first. Empty when no question is open.
          items:
            type: integer
          type: array
        pause:
          $ref: '#/components/schemas/the-mind.Pause'
        go_at:
          description: When the last count-in ends, by the server's clock. No card can be played before.
          type: integer
        recaps:
          default: []
          description: Between levels, the level just played. After the game, all of them.
          items:
            $ref: '#/components/schemas/the-mind.Recap'
          type: array
        by_bot:
          default: false
          description: A bot played the top card.
          type: boolean
        run:
          default: []
          description: The close cards from several hands that top the pile, once they are settled.
          items:
            items:
            - type: integer
            - type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        remembered:
          default: []
          description: Before the first level, the seats whose people the bots already know.
          items:
            type: integer
          type: array
        highlights:
          allOf:
          - $ref: '#/components/schemas/the-mind.Highlights'
          description: After the game.
        practice:
          default: 0
          description: The later level at which the game began, if it did.
          type: integer
      required:
      - seat
      - phase
      - level
      - levels
      - lives
      - shurikens
      - hand
      - cards
      - pile
      type: object
      x-facts:
        cards: 100
        levels:
          '2': 12
          '3': 10
          '4': 8
        lives:
          '2': 2
          '3': 3
          '4': 4
        shurikens: 1
        rewards:
          '2': shuriken
          '3': life
          '5': shuriken
          '6': life
          '8': shuriken
          '9': life
    the-mind.Move:
      anyOf:
      - type: array
        minItems: 1
        maxItems: 1
        items:
        - const: ready
          type: string
      - type: array
        minItems: 2
        maxItems: 2
        items:
        - const: play
          type: string
        - type: integer
      - type: array
        minItems: 1
        maxItems: 1
        items:
        - const: propose
          type: string
      - type: array
        minItems: 2
        maxItems: 2
        items:
        - const: vote
          type: string
        - type: boolean
      - type: array
        minItems: 1
        maxItems: 1
        items:
        - const: pause
          type: string
      - type: array
        minItems: 1
        maxItems: 1
        items:
        - const: rest
          type: string
      - type: array
        minItems: 1
        maxItems: 1
        items:
        - const: lift
          type: string
      - type: array
        minItems: 2
        maxItems: 2
        items:
        - const: seen
          type: string
        - type: integer
      - type: array
        minItems: 1
        maxItems: 1
        items:
        - const: behind
          type: string
    the-mind.Event:
      anyOf:
      - $ref: '#/components/schemas/the-mind.Dealt'
      - $ref: '#/components/schemas/the-mind.Played'
      - $ref: '#/components/schemas/the-mind.Mistake'
      - $ref: '#/components/schemas/the-mind.Excused'
      - $ref: '#/components/schemas/the-mind.Proposed'
      - $ref: '#/components/schemas/the-mind.Declined'
      - $ref: '#/components/schemas/the-mind.Thrown'
      - $ref: '#/components/schemas/the-mind.Turned'
      - $ref: '#/components/schemas/the-mind.Cleared'
      - $ref: '#/components/schemas/the-mind.Ended'
    fuji-flush.Drew:
      properties:
        type:
          const: drew
          type: string
        seat:
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      type: object
    fuji-flush.Ended:
      properties:
        type:
          const: ended
          type: string
        winners:
          items:
            type: integer
          type: array
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - winners
      type: object
    fuji-flush.Flushed:
      properties:
        type:
          const: flushed
          type: string
        by:
          type: integer
        cards:
          description: Each seat and the card it lost, in the order that they draw.
          items:
            items:
            - type: integer
            - type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - by
      - cards
      type: object
    fuji-flush.Group:
      description: All the cards of one number on the table. A lone card is a group too.
      properties:
        card:
          type: integer
        seats:
          items:
            type: integer
          type: array
        strength:
          type: integer
      required:
      - card
      - seats
      - strength
      type: object
    fuji-flush.Play:
      description: What playing a card does.
      properties:
        card:
          type: integer
        strength:
          type: integer
        joined:
          description: The other seats with this number in front of them.
          items:
            type: integer
          type: array
        flushed:
          description: The seats whose cards are weaker, in turn order after the player.
          items:
            type: integer
          type: array
      required:
      - card
      - strength
      - joined
      - flushed
      type: object
    fuji-flush.Played:
      properties:
        type:
          const: played
          type: string
        seat:
          type: integer
        card:
          type: integer
        strength:
          type: integer
        joined:
          description: The other seats with this number in front of them.
          items:
            type: integer
          type: array
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      - card
      - strength
      - joined
      type: object
    fuji-flush.PushedThrough:
      properties:
        type:
          const: pushed_through
          type: string
        card:
          type: integer
        seats:
          description: Everyone who is rid of this number, starting with the seat whose turn it is.
          items:
            type: integer
          type: array
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - card
      - seats
      type: object
    fuji-flush.Reshuffled:
      properties:
        type:
          const: reshuffled
          type: string
        cards:
          description: The size of the new deck.
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - cards
      type: object
    fuji-flush.View:
      properties:
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        turn:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null once the game is over.
        hand:
          description: Ascending.
          items:
            type: integer
          type: array
        cards:
          description: How many each seat holds.
          items:
            type: integer
          type: array
        table:
          description: The card in front of each seat.
          items:
            anyOf:
            - type: integer
            - type: 'null'
          type: array
        groups:
          description: Strongest first.
          items:
            $ref: '#/components/schemas/fuji-flush.Group'
          type: array
        deck:
          type: integer
        discards:
          type: integer
        plays:
          description: On this seat's turn, what each distinct card in its hand would do. Otherwise empty.
          items:
            $ref: '#/components/schemas/fuji-flush.Play'
          type: array
      required:
      - seat
      - turn
      - hand
      - cards
      - table
      - groups
      - deck
      - discards
      - plays
      type: object
      x-facts:
        copies:
          '2': 16
          '3': 12
          '4': 9
          '5': 8
          '6': 6
          '7': 6
          '8': 5
          '9': 4
          '10': 4
          '11': 4
          '12': 3
          '13': 3
          '14': 3
          '15': 2
          '16': 1
          '17': 1
          '18': 1
          '19': 1
          '20': 1
        hand_sizes:
          '3': 6
          '4': 6
          '5': 6
          '6': 6
          '7': 5
          '8': 5
    fuji-flush.Move:
      type: array
      minItems: 2
      maxItems: 2
      items:
      - const: play
        type: string
      - type: integer
    fuji-flush.Event:
      anyOf:
      - $ref: '#/components/schemas/fuji-flush.Played'
      - $ref: '#/components/schemas/fuji-flush.Flushed'
      - $ref: '#/components/schemas/fuji-flush.Reshuffled'
      - $ref: '#/components/schemas/fuji-flush.Drew'
      - $ref: '#/components/schemas/fuji-flush.PushedThrough'
      - $ref: '#/components/schemas/fuji-flush.Ended'
    nmbr9.Board:
      properties:
        tiles:
          description: 'In the order placed, so each comes after those it rests on. `facts.shapes[number][turns]`
            draws one: rows from the top, with `#` for a square.'
          items:
            $ref: '#/components/schemas/nmbr9.Tile'
          type: array
        score:
          type: integer
        by_level:
          description: The points of each level that has a tile, from level 0.
          items:
            type: integer
          type: array
      required:
      - tiles
      - score
      - by_level
      type: object
    nmbr9.Ended:
      properties:
        type:
          const: ended
          type: string
        winners:
          items:
            type: integer
          type: array
        score:
          description: The winners' total.
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - winners
      - score
      type: object
    nmbr9.Placed:
      properties:
        type:
          const: placed
          type: string
        seat:
          type: integer
        tile:
          $ref: '#/components/schemas/nmbr9.Tile'
        points:
          type: integer
        round:
          description: Given at one's own pace, where only those who have placed as many tiles are told.
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      - tile
      - points
      type: object
    nmbr9.Places:
      description: 'What placing the tile would do, at every position: send `["place", row, column, turns]`.


        The mark for a position is `marks[turns][row - top][column - left]`, or `elsewhere` if that is

        off the grid. A digit is a legal place: it is the level, and scores `points[level]`. Any other

        mark is a key of `facts.faults`, which gives the key of the refusal that it would meet.'
      properties:
        top:
          type: integer
        left:
          type: integer
        marks:
          items:
            items:
              type: string
            type: array
          type: array
        elsewhere:
          description: 'For the first tile this is "0" and the grids are empty: it can go anywhere within
            `facts.first_tile_reach` of row 0 and column 0.'
          type: string
        points:
          items:
            type: integer
          type: array
      required:
      - top
      - left
      - marks
      - elsewhere
      - points
      type: object
    nmbr9.Tile:
      description: A tile on a board. Row and column are the top left corner of its turned shape's box.
      properties:
        number:
          type: integer
        row:
          type: integer
        column:
          type: integer
        turns:
          description: Clockwise quarter turns.
          type: integer
        level:
          type: integer
      required:
      - number
      - row
      - column
      - turns
      - level
      type: object
    nmbr9.Turned:
      description: 'The next card is turned up: everyone has placed, or at one''s own pace someone has.'
      properties:
        type:
          const: turned
          type: string
        round:
          type: integer
        card:
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - round
      - card
      type: object
    nmbr9.View:
      properties:
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        round:
          description: From 1 to `facts.rounds`.
          type: integer
        card:
          anyOf:
          - type: integer
          - type: 'null'
          description: The number to place. Null once the game is over.
        to_come:
          description: The cards not yet turned up, ascending.
          items:
            type: integer
          type: array
        boards:
          items:
            $ref: '#/components/schemas/nmbr9.Board'
          type: array
        placed:
          description: Per seat, whether it has placed this round's tile.
          items:
            type: boolean
          type: array
        places:
          anyOf:
          - $ref: '#/components/schemas/nmbr9.Places'
          - type: 'null'
          description: Null unless this seat has a tile to place.
        progress:
          default: []
          description: At one's own pace, how many tiles each seat has placed. All else stops at this
            seat's.
          items:
            type: integer
          type: array
      required:
      - seat
      - round
      - card
      - to_come
      - boards
      - placed
      - places
      type: object
      x-facts:
        cards:
        - 0
        - 0
        - 1
        - 1
        - 2
        - 2
        - 3
        - 3
        - 4
        - 4
        - 5
        - 5
        - 6
        - 6
        - 7
        - 7
        - 8
        - 8
        - 9
        - 9
        rounds: 20
        shapes:
        - - - '###'
            - '#.#'
            - '#.#'
            - '###'
          - - '####'
            - '#..#'
            - '####'
          - - '###'
            - '#.#'
            - '#.#'
            - '###'
          - - '####'
            - '#..#'
            - '####'
        - - - '##'
            - .#
            - .#
            - .#
          - - '...#'
            - '####'
          - - '#.'
            - '#.'
            - '#.'
            - '##'
          - - '####'
            - '#...'
        - - - .##
            - .##
            - '##.'
            - '###'
          - - '##..'
            - '####'
            - '#.##'
          - - '###'
            - .##
            - '##.'
            - '##.'
          - - '##.#'
            - '####'
            - ..##
        - - - '###'
            - ..#
            - .##
            - '###'
          - - '#..#'
            - '##.#'
            - '####'
          - - '###'
            - '##.'
            - '#..'
            - '###'
          - - '####'
            - '#.##'
            - '#..#'
        - - - .##
            - .#.
            - '###'
            - .##
          - - .#..
            - '####'
            - '##.#'
          - - '##.'
            - '###'
            - .#.
            - '##.'
          - - '#.##'
            - '####'
            - ..#.
        - - - '###'
            - '###'
            - ..#
            - '###'
          - - '#.##'
            - '#.##'
            - '####'
          - - '###'
            - '#..'
            - '###'
            - '###'
          - - '####'
            - '##.#'
            - '##.#'
        - - - '##.'
            - '#..'
            - '###'
            - '###'
          - - '####'
            - '##.#'
            - '##..'
          - - '###'
            - '###'
            - ..#
            - .##
          - - ..##
            - '#.##'
            - '####'
        - - - '###'
            - .#.
            - '##.'
            - '#..'
          - - '##.#'
            - .###
            - '...#'
          - - ..#
            - .##
            - .#.
            - '###'
          - - '#...'
            - '###.'
            - '#.##'
        - - - .##
            - .##
            - '##.'
            - '##.'
          - - '##..'
            - '####'
            - ..##
          - - .##
            - .##
            - '##.'
            - '##.'
          - - '##..'
            - '####'
            - ..##
        - - - '###'
            - '###'
            - '##.'
            - '##.'
          - - '####'
            - '####'
            - ..##
          - - .##
            - .##
            - '###'
            - '###'
          - - '##..'
            - '####'
            - '####'
        faults:
          .: tile_apart
          u: tile_uneven
          o: tile_on_one
          a: tile_apart_above
        first_tile_reach: 100
    nmbr9.Move:
      type: array
      minItems: 4
      maxItems: 4
      items:
      - const: place
        type: string
      - type: integer
      - type: integer
      - type: integer
    nmbr9.Event:
      anyOf:
      - $ref: '#/components/schemas/nmbr9.Placed'
      - $ref: '#/components/schemas/nmbr9.Turned'
      - $ref: '#/components/schemas/nmbr9.Ended'
    tower.Ended:
      properties:
        type:
          const: ended
          type: string
        winner:
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - winner
      type: object
    tower.Option:
      description: A legal move, and what it does.
      properties:
        move:
          anyOf:
          - items:
            - const: climb
              type: string
            - type: integer
            - type: integer
            maxItems: 3
            minItems: 3
            type: array
          - items:
            - const: rampage
              type: string
            - type: integer
            maxItems: 2
            minItems: 2
            type: array
          - items:
            - const: grapple
              type: string
            - type: integer
            - type: integer
            maxItems: 3
            minItems: 3
            type: array
          - items:
            - const: swap
              type: string
            - type: integer
            - type: integer
            - type: integer
            maxItems: 4
            minItems: 4
            type: array
          - items:
            - const: lift
              type: string
            - type: integer
            - type: integer
            - type: integer
            maxItems: 4
            minItems: 4
            type: array
          - items:
            - const: discard
              type: string
            - type: string
            maxItems: 2
            minItems: 2
            type: array
        card:
          type: string
        moved:
          description: One climber; in a swap, yours and then the opponent's; in a discard, none.
          items:
            $ref: '#/components/schemas/tower.Shift'
          type: array
        knocked:
          description: The climbers that would fall to the ground. With a lift, they can be your own.
          items:
            $ref: '#/components/schemas/tower.Shift'
          type: array
      required:
      - move
      - card
      - moved
      - knocked
      type: object
    tower.Played:
      properties:
        type:
          const: played
          type: string
        seat:
          type: integer
        card:
          type: string
        moved:
          description: One climber; in a swap, the player's and then the opponent's; in a discard, none.
          items:
            $ref: '#/components/schemas/tower.Shift'
          type: array
        knocked:
          description: The climbers that then fall to the ground, lowest first.
          items:
            $ref: '#/components/schemas/tower.Shift'
          type: array
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      - card
      - moved
      - knocked
      type: object
    tower.Reshuffled:
      properties:
        type:
          const: reshuffled
          type: string
        cards:
          description: The size of the new deck.
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - cards
      type: object
    tower.Shift:
      description: One climber's way from one story to another.
      properties:
        seat:
          type: integer
        start:
          type: integer
        end:
          type: integer
      required:
      - seat
      - start
      - end
      type: object
    tower.View:
      properties:
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        turn:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null once the game is over.
        hand:
          description: Keys of `facts.copies`.
          items:
            type: string
          type: array
        climbers:
          description: Per seat, the stories that its climbers stand on, ascending. 0 is the ground.
          items:
            items:
              type: integer
            type: array
          type: array
        safe:
          description: Per seat, the stories between the ground and the top where it has two climbers
            or more.
          items:
            items:
              type: integer
            type: array
          type: array
        deck:
          type: integer
        last:
          anyOf:
          - $ref: '#/components/schemas/tower.Played'
          - type: 'null'
          description: The last card played or discarded, by whom, and what it did.
        options:
          description: Empty unless it is this seat's turn. If no card can be played, these are its discards.
          items:
            $ref: '#/components/schemas/tower.Option'
          type: array
        hands:
          default: []
          description: Everyone's, if they are played open.
          items:
            items:
              type: string
            type: array
          type: array
        short:
          default: false
          description: The deck has only number cards.
          type: boolean
      required:
      - seat
      - turn
      - hand
      - climbers
      - safe
      - deck
      - last
      - options
      type: object
      x-facts:
        top: 16
        climbers: 4
        short_climbers: 2
        hand_size: 3
        copies:
          '1': 6
          '2': 6
          '3': 6
          '4': 6
          '5': 6
          '6': 6
          '7': 6
          '8': 6
          rampage: 3
          grapple: 3
          swap: 3
          lift: 3
        rampage: 5
        grapple: 8
        lift: 4
    tower.Move:
      anyOf:
      - type: array
        minItems: 3
        maxItems: 3
        items:
        - const: climb
          type: string
        - type: integer
        - type: integer
      - type: array
        minItems: 2
        maxItems: 2
        items:
        - const: rampage
          type: string
        - type: integer
      - type: array
        minItems: 3
        maxItems: 3
        items:
        - const: grapple
          type: string
        - type: integer
        - type: integer
      - type: array
        minItems: 4
        maxItems: 4
        items:
        - const: swap
          type: string
        - type: integer
        - type: integer
        - type: integer
      - type: array
        minItems: 4
        maxItems: 4
        items:
        - const: lift
          type: string
        - type: integer
        - type: integer
        - type: integer
      - type: array
        minItems: 2
        maxItems: 2
        items:
        - const: discard
          type: string
        - type: string
    tower.Event:
      anyOf:
      - $ref: '#/components/schemas/tower.Played'
      - $ref: '#/components/schemas/tower.Reshuffled'
      - $ref: '#/components/schemas/tower.Ended'
    link-o.Closed:
      properties:
        type:
          const: closed
          type: string
        seat:
          type: integer
        ring:
          type: string
        points:
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      - ring
      - points
      type: object
    link-o.Dealt:
      properties:
        type:
          const: dealt
          type: string
        round:
          type: integer
        starter:
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - round
      - starter
      type: object
    link-o.Drew:
      properties:
        type:
          const: drew
          type: string
        seat:
          type: integer
        tiles:
          description: How many.
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      - tiles
      type: object
    link-o.Ended:
      properties:
        type:
          const: ended
          type: string
        winners:
          items:
            type: integer
          type: array
        score:
          description: The winners' total.
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - winners
      - score
      type: object
    link-o.Laid:
      properties:
        type:
          const: laid
          type: string
        seat:
          type: integer
        tile:
          description: Its colour, back end and front end.
          type: string
        space:
          description: On the ring of the tile's colour.
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      - tile
      - space
      type: object
    link-o.Passed:
      properties:
        type:
          const: passed
          type: string
        seat:
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - seat
      type: object
    link-o.Place:
      description: A space where a tile fits. Send `["lay", way, space]`.
      properties:
        space:
          description: On the ring of the tile's colour.
          type: integer
        ways:
          description: 'The tile as it would lie: colour, back end, front end. Two if both ways round
            fit.'
          items:
            type: string
          type: array
        closes:
          description: The rings that it would close.
          items:
            type: string
          type: array
      required:
      - space
      - ways
      - closes
      type: object
    link-o.Playable:
      properties:
        tile:
          description: As it is named in the hand.
          type: string
        places:
          items:
            $ref: '#/components/schemas/link-o.Place'
          type: array
      required:
      - tile
      - places
      type: object
    link-o.Scored:
      description: A round is over. `View.last_round` has it tile by tile.
      properties:
        type:
          const: scored
          type: string
        round:
          type: integer
        blocked:
          description: Everyone passed. Otherwise the winner laid their last tile.
          type: boolean
        winners:
          items:
            type: integer
          type: array
        points:
          description: For each winner.
          type: integer
        bot_for:
          type: array
          items:
            type: integer
          description: The people's seats for which a bot moved.
      required:
      - type
      - round
      - blocked
      - winners
      - points
      type: object
    link-o.Scoring:
      description: A finished round, tile by tile.
      properties:
        round:
          type: integer
        blocked:
          description: Everyone passed, and the least value won. Otherwise the winner laid their last
            tile.
          type: boolean
        winners:
          items:
            type: integer
          type: array
        points:
          description: 'For each winner: the value of the hands of all who did not win.'
          type: integer
        hands:
          items:
            $ref: '#/components/schemas/link-o.ShownHand'
          type: array
        closed:
          description: The rings closed in that round, which scored at the time.
          items:
            $ref: '#/components/schemas/link-o.Closed'
          type: array
        scores:
          description: The totals after that round.
          items:
            type: integer
          type: array
        board:
          items:
            items:
            - type: string
            - type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
      required:
      - round
      - blocked
      - winners
      - points
      - hands
      - closed
      - scores
      - board
      type: object
    link-o.ShownHand:
      properties:
        tiles:
          description: Each tile with its value.
          items:
            items:
            - type: string
            - type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        value:
          type: integer
      required:
      - tiles
      - value
      type: object
    link-o.View:
      properties:
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        turn:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null once the game is over.
        round:
          type: integer
        scores:
          items:
            type: integer
          type: array
        hand:
          description: 'Each tile is its colour, low end and high end: "R03". A wild is "R**".'
          items:
            type: string
          type: array
        tiles:
          description: How many each seat holds.
          items:
            type: integer
          type: array
        bag:
          type: integer
        board:
          description: 'In the order laid: the tile as colour, back end and front end, and its space on
            its colour''s ring. The back end is toward the next lower space. A junction''s tile is listed
            once; seen along the junction''s other ring, its back and front change places.'
          items:
            items:
            - type: string
            - type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        closed:
          description: The rings closed in this round.
          items:
            $ref: '#/components/schemas/link-o.Closed'
          type: array
        playable:
          description: On this seat's turn, the tiles that fit. If none does, its move is to draw or to
            pass.
          items:
            $ref: '#/components/schemas/link-o.Playable'
          type: array
        last_round:
          anyOf:
          - $ref: '#/components/schemas/link-o.Scoring'
          - type: 'null'
          description: Kept through the next round, and after the game.
      required:
      - seat
      - turn
      - round
      - scores
      - hand
      - tiles
      - bag
      - board
      - closed
      - playable
      - last_round
      type: object
      x-facts:
        rings:
        - R
        - Y
        - G
        - B
        spaces: 12
        junctions:
        - - - R
            - 3
          - - Y
            - 0
        - - - Y
            - 3
          - - G
            - 0
        - - - G
            - 3
          - - B
            - 0
        - - - B
            - 3
          - - R
            - 0
        tiles:
        - R00
        - R01
        - R02
        - R03
        - R04
        - R11
        - R12
        - R13
        - R14
        - R22
        - R23
        - R24
        - R33
        - R34
        - R44
        - R**
        - Y00
        - Y01
        - Y02
        - Y03
        - Y04
        - Y11
        - Y12
        - Y13
        - Y14
        - Y22
        - Y23
        - Y24
        - Y33
        - Y34
        - Y44
        - Y**
        - G00
        - G01
        - G02
        - G03
        - G04
        - G11
        - G12
        - G13
        - G14
        - G22
        - G23
        - G24
        - G33
        - G34
        - G44
        - G**
        - B00
        - B01
        - B02
        - B03
        - B04
        - B11
        - B12
        - B13
        - B14
        - B22
        - B23
        - B24
        - B33
        - B34
        - B44
        - B**
        wild_value: 16
        hand_size: 8
        ring_points: 16
        target: 100
    link-o.Move:
      anyOf:
      - type: array
        minItems: 3
        maxItems: 3
        items:
        - const: lay
          type: string
        - type: string
        - type: integer
      - type: array
        minItems: 1
        maxItems: 1
        items:
        - const: draw
          type: string
      - type: array
        minItems: 1
        maxItems: 1
        items:
        - const: pass
          type: string
    link-o.Event:
      anyOf:
      - $ref: '#/components/schemas/link-o.Laid'
      - $ref: '#/components/schemas/link-o.Closed'
      - $ref: '#/components/schemas/link-o.Drew'
      - $ref: '#/components/schemas/link-o.Passed'
      - $ref: '#/components/schemas/link-o.Scored'
      - $ref: '#/components/schemas/link-o.Dealt'
      - $ref: '#/components/schemas/link-o.Ended'
