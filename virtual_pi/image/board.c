// What the box needs of a Raspberry Pi, as real kernel devices. For the virtual Pi only.
//
// It adds the header's gpiochip, SPI bus 0, I2C bus 1 with a screen at 0x3c, an HDMI sound card
// that will not open, and the two files of the device tree that name the board.
//
// Reading /proc/board gives a line for each transfer: nanoseconds since boot, "spi" or "i2c", and
// the bytes in hex. Writing "PIN MS" to it grounds that pin for so many milliseconds.

#include <linux/delay.h>
#include <linux/gpio/driver.h>
#include <linux/i2c.h>
#include <linux/irq.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <linux/proc_fs.h>
#include <linux/spi/spi.h>
#include <linux/vmalloc.h>
#include <sound/core.h>
#include <sound/pcm.h>

#define LINES 54
#define LOG_SIZE (16 << 20)
#define SCREEN 0x3c

static struct platform_device *board;

static int slap_pin;
module_param(slap_pin, int, 0644);
MODULE_PARM_DESC(slap_pin, "A pin to slap four times a second from boot, until this is set to 0");

// ---- The record of the buses

static char *log;
static size_t logged;
static DEFINE_MUTEX(log_lock);

static void record(const char *bus, const void *bytes, size_t length)
{
	guard(mutex)(&log_lock);
	if (WARN_ONCE(logged + 2 * length + 32 > LOG_SIZE, "/proc/board is full"))
		return;
	logged += sprintf(log + logged, "%llu %s ", ktime_get_boottime_ns(), bus);
	logged = bin2hex(log + logged, bytes, length) - log;
	log[logged++] = '\n';
}

static ssize_t read_log(struct file *file, char __user *to, size_t count, loff_t *at)
{
	guard(mutex)(&log_lock);
	return simple_read_from_buffer(to, count, at, log, logged);
}

// ---- GPIO. Every input is pulled up. With no set_config, debouncing is left to software.

static DECLARE_BITMAP(low, LINES);
static DECLARE_BITMAP(outputs, LINES);
static DECLARE_BITMAP(unmasked, LINES);

static int get_level(struct gpio_chip *chip, unsigned int pin)
{
	return !test_bit(pin, low);
}

static void set_level(struct gpio_chip *chip, unsigned int pin, int level)
{
	assign_bit(pin, low, !level);
}

static int get_direction(struct gpio_chip *chip, unsigned int pin)
{
	return test_bit(pin, outputs) ? GPIO_LINE_DIRECTION_OUT : GPIO_LINE_DIRECTION_IN;
}

static int make_input(struct gpio_chip *chip, unsigned int pin)
{
	if (test_and_clear_bit(pin, outputs))
		clear_bit(pin, low);
	return 0;
}

static int make_output(struct gpio_chip *chip, unsigned int pin, int level)
{
	set_bit(pin, outputs);
	set_level(chip, pin, level);
	return 0;
}

static void mask(struct irq_data *irq)
{
	clear_bit(irqd_to_hwirq(irq), unmasked);
}

static void unmask(struct irq_data *irq)
{
	set_bit(irqd_to_hwirq(irq), unmasked);
}

static int set_type(struct irq_data *irq, unsigned int type)
{
	return type == IRQ_TYPE_EDGE_BOTH ? 0 : -EINVAL;
}

static const struct irq_chip interrupts = {
	.name = "board",
	.irq_mask = mask,
	.irq_unmask = unmask,
	.irq_set_type = set_type,
	.flags = IRQCHIP_IMMUTABLE,
	GPIOCHIP_IRQ_RESOURCE_HELPERS,
};

static struct gpio_chip header = {
	.label = "pinctrl-bcm2835",
	.base = -1,
	.ngpio = LINES,
	.get = get_level,
	.set = set_level,
	.get_direction = get_direction,
	.direction_input = make_input,
	.direction_output = make_output,
	.irq.handler = handle_simple_irq,
};

static void move(unsigned int pin, bool down)
{
	assign_bit(pin, low, down);
	if (test_bit(pin, unmasked))
		generic_handle_domain_irq_safe(header.irq.domain, pin);
}

static void press(unsigned int pin, unsigned int ms)
{
	move(pin, true);
	msleep(ms);
	move(pin, false);
}

static ssize_t write_press(struct file *file, const char __user *from, size_t count, loff_t *at)
{
	char text[32] = "";
	unsigned int pin, ms;

	if (count >= sizeof(text) || copy_from_user(text, from, count) ||
	    sscanf(text, "%u %u", &pin, &ms) != 2 || pin >= LINES)
		return -EINVAL;
	press(pin, ms);
	return count;
}

static void keep_slapping(struct work_struct *work)
{
	unsigned int pin;

	while ((pin = READ_ONCE(slap_pin)) && pin < LINES) {
		press(pin, 80);
		msleep(170);
	}
}

static DECLARE_WORK(slapping, keep_slapping);

static int add_gpio(void)
{
	header.parent = &board->dev;
	gpio_irq_chip_set_chip(&header.irq, &interrupts);
	return gpiochip_add_data(&header, NULL);
}

// ---- SPI

static int spi_send(struct spi_controller *host, struct spi_device *to, struct spi_transfer *sent)
{
	if (sent->tx_buf)
		record("spi", sent->tx_buf, sent->len);
	return 0;
}

static int add_spi(void)
{
	// spidev binds only to the names on its list, of which this is one.
	struct spi_board_info ring = { .modalias = "bk4", .max_speed_hz = 125000000 };
	struct spi_controller *host = spi_alloc_host(&board->dev, 0);

	if (!host)
		return -ENOMEM;
	host->bus_num = 0;
	host->num_chipselect = 1;
	host->mode_bits = SPI_CPOL | SPI_CPHA;
	host->transfer_one = spi_send;
	return spi_register_controller(host) ?: spi_new_device(host, &ring) ? 0 : -ENODEV;
}

// ---- I2C

static int i2c_send(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	for (struct i2c_msg *message = messages; message < messages + count; message++) {
		if (message->addr != SCREEN)
			return -EREMOTEIO;
		if (message->flags & I2C_M_RD)
			memset(message->buf, 0, message->len); // The status of a screen that is on.
		else
			record("i2c", message->buf, message->len);
	}
	return count;
}

static u32 i2c_abilities(struct i2c_adapter *adapter)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static const struct i2c_algorithm i2c_methods = {
	.master_xfer = i2c_send,
	.functionality = i2c_abilities,
};

static struct i2c_adapter i2c = { .name = "board", .nr = 1, .algo = &i2c_methods };

// ---- HDMI sound with no monitor

static int refuse(struct snd_pcm_substream *stream)
{
	return -ENOTSUPP;
}

static const struct snd_pcm_ops hdmi_methods = { .open = refuse };

static int add_hdmi(void)
{
	struct snd_card *card;
	struct snd_pcm *pcm;
	int error = snd_card_new(&board->dev, 0, "vc4hdmi", THIS_MODULE, 0, &card) ?:
		    snd_pcm_new(card, "MAI PCM", 0, 1, 0, &pcm);

	if (error)
		return error;
	strscpy(card->driver, "vc4-hdmi");
	strscpy(card->shortname, "vc4-hdmi");
	strscpy(card->longname, "vc4-hdmi");
	snd_pcm_set_ops(pcm, SNDRV_PCM_STREAM_PLAYBACK, &hdmi_methods);
	return snd_card_register(card);
}

// ---- The device tree

static ssize_t read_model(struct file *file, char __user *to, size_t count, loff_t *at)
{
	static const char model[] = "Raspberry Pi Zero 2 W Rev 1.0";

	return simple_read_from_buffer(to, count, at, model, sizeof(model));
}

static ssize_t read_revision(struct file *file, char __user *to, size_t count, loff_t *at)
{
	__be32 revision = cpu_to_be32(0x902120);

	return simple_read_from_buffer(to, count, at, &revision, sizeof(revision));
}

static const struct proc_ops model_file = { .proc_read = read_model, .proc_lseek = default_llseek };
static const struct proc_ops revision_file = {
	.proc_read = read_revision,
	.proc_lseek = default_llseek,
};
static const struct proc_ops board_file = {
	.proc_read = read_log,
	.proc_write = write_press,
	.proc_lseek = default_llseek,
};

// There is no exit function, since the board is never taken away.
static int __init add_board(void)
{
	struct proc_dir_entry *tree = proc_mkdir("device-tree", NULL);
	int error;

	log = vmalloc(LOG_SIZE);
	board = platform_device_register_simple("board", PLATFORM_DEVID_NONE, NULL, 0);
	if (!log || IS_ERR(board))
		return -ENOMEM;
	proc_create("model", 0444, tree, &model_file);
	proc_create("linux,revision", 0444, proc_mkdir("system", tree), &revision_file);
	proc_create("board", 0600, NULL, &board_file);
	error = add_gpio() ?: add_spi() ?: i2c_add_numbered_adapter(&i2c) ?: add_hdmi();
	if (!error)
		queue_work(system_long_wq, &slapping);
	return error;
}

module_init(add_board);
MODULE_DESCRIPTION("The parts of a Raspberry Pi that tensionclock uses");
MODULE_LICENSE("Dual MIT/GPL");
