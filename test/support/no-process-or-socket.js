// Set up before each unit test file, so that the project stays quick.
import { ChildProcess } from 'node:child_process'
import { Server, Socket } from 'node:net'

function refuse() {
  throw new Error('A unit test starts no process and opens no socket. Name the file *.system.test.ts.')
}

ChildProcess.prototype.spawn = refuse
Server.prototype.listen = refuse
Socket.prototype.connect = refuse
